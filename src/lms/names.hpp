#pragma once

#include <string>
#include <string_view>

#include "util/text.hpp"

namespace fourcheck {

/// A file name as composed UTF-8, so that macOS and Windows spell it alike. Bytes that are not UTF-8 are
/// read as code page 437, which is what zip files use.
std::string clean_name(std::string_view bytes);

/// A name with plain quotes, hyphens and single spaces, and without invisible characters.
std::string tidy_name(std::string_view name);

/// A name's words in their order, without case, accents or punctuation.
Strings name_words(std::string_view name);

/// `name_words` in any order: "Núñez, José" is "jose nunez". Numbers, as in "Team 2-1", keep their order.
std::string folded_name(std::string_view name);

/// Orders runs of digits by their value, so that "attempt 9" comes before "attempt 10".
bool natural_less(std::string_view a, std::string_view b);

/// The ASCII digits that `text` starts with.
std::string_view leading_digits(std::string_view text);

/// Whether `text` is one or more ASCII digits.
bool is_number(std::string_view text);

}  // namespace fourcheck
