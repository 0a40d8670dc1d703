#pragma once

#include <string>
#include <string_view>

namespace fourcheck {

/// A file name as composed UTF-8, so that macOS and Windows spell it alike. Bytes that are not UTF-8 are
/// read as code page 437, which is what zip files use.
std::string clean_name(std::string_view bytes);

/// A person's name without case, accents, punctuation or word order: "Núñez, José" is "jose nunez".
std::string folded_name(std::string_view name);

/// Orders runs of digits by their value, so that "attempt 9" comes before "attempt 10".
bool natural_less(std::string_view a, std::string_view b);

/// The ASCII digits that `text` starts with.
std::string_view leading_digits(std::string_view text);

/// Whether `text` is one or more ASCII digits.
bool is_number(std::string_view text);

}  // namespace fourcheck
