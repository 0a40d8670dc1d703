#pragma once

#include <optional>

#include "util/text.hpp"

namespace fourcheck::learn {

/// What a program seems to accept in one place.
struct DomainGuess {
  /// From the narrowest to the widest.
  enum class Kind { one_of, pattern, whole, decimal, words, unknown };

  Kind kind = Kind::unknown;
  long long low = 1;  ///< A number's range, or how many words.
  long long high = 1;
  Strings options{};  ///< For a `pattern`, examples.
  std::string pattern{};
  Strings also{};
  Strings bad{};
  std::optional<std::string> last{};
  bool is_menu = false;
  std::string doubt{};  ///< What a person should check, in a sentence.

  /// Good answers, an ordinary one first. Never empty, and without `last` if there is any other.
  Strings samples() const;
  /// As a spec writes it.
  std::string yaml() const;
  /// Takes in what another visit to the same prompt showed.
  void merge(const DomainGuess& other);
};

}  // namespace fourcheck::learn
