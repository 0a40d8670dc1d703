#pragma once

#include <cstdint>
#include <optional>

#include "model/source.hpp"
#include "model/syntax.hpp"
#include "similarity/place.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// What is kept of a program to compare it. It holds none of its names or texts.
struct Sketch {
  struct Statement {
    std::uint64_t label = 0;  ///< The same for statements that differ only in names.
    Place place{};
    bool starts_function = false;
  };
  /// A statement together with one thing around it: what it is inside, what it follows, or what gives a value
  /// to something that it reads. So a change to one statement leaves the features of most others as they
  /// were.
  struct Feature {
    std::uint64_t hash = 0;
    int statement = 0;
    float weight = 0;  ///< How much it says that two programs share it, from 0 to 1. Ranking sets it.
  };

  std::vector<Statement> statements;
  std::vector<Feature> features;  ///< In order of their hashes, one for each.
};

/// Of the normal form. The functions named in `required` count even if nothing calls them.
/// Nothing if that would take far more work than any program that people write.
std::optional<Sketch> sketch_of_trees(const Source& source, const SyntaxTrees& trees,
                                      const Strings& required);
/// Needs no parser. Names, comments, layout, the order of functions and unread variables still do not count.
Sketch sketch_of_tokens(const Source& source);
/// By their tokens, with nothing dropped.
std::vector<Sketch::Statement> statements_as_written(const Source& source);

}  // namespace fourcheck
