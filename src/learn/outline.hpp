#pragma once

#include "learn/prompt_text.hpp"
#include "model/source.hpp"

namespace fourcheck::learn {

struct Parameter {
  std::string name;
  std::string type{};  ///< As written, without spaces; empty if it has none.
  bool is_optional = false;
};

/// A function, a method or a constructor.
struct Routine {
  std::string name;
  std::string owner{};  ///< Its class, if any.
  std::string file{};
  std::vector<Parameter> parameters{};  ///< Without `self`.
  bool needs_an_object = false;
  bool is_private = false;

  bool is_constructor() const { return name == owner || name == "__init__"; }
};

/// What a quick look at a program's text shows. These are only things to try: its behaviour decides.
struct Outline {
  Strings texts;    ///< Every literal, cut at line ends and placeholders.
  Strings choices;  ///< The short literals that it does not just print, those that it compares first.
  std::vector<long long> limits;  ///< The whole numbers that it compares with, or names.
  std::vector<Routine> routines;
  Strings attributes;  ///< That Python methods set.
  bool takes_arguments = false;
};

Outline outline_of(const Source& source);

}  // namespace fourcheck::learn
