#pragma once

#include <array>

#include "judge/console/atoms.hpp"
#include "model/report.hpp"

// Where the text of a run with the right logic differs from the solution's.
namespace fourcheck::console {

/// Each is a case of the `format` group, and a bit of a judgement's parts.
enum class TextPart : std::uint8_t { prompts, wording, spacing };
inline constexpr std::array k_text_parts = {TextPart::prompts, TextPart::wording, TextPart::spacing};

std::string_view name_of(TextPart part);

struct TextSlip {
  TextPart part = TextPart::wording;
  std::size_t turn = 0;
  std::string message;
  std::string key;           ///< The same wherever this slip shows, whatever the values.
  bool is_forgiven = false;  ///< Only a strict run charges it.
  FaultyText text{};
};

/// `turns` are the program's. If there are not as many as the run's, the texts are compared as wholes.
std::vector<TextSlip> slips_in(const Run& run, const Strings& turns, const Closeness& closeness,
                               const Vocabulary& words);

/// A line of output in a message.
std::string quoted_line(std::string_view line);
/// The same, but a long one is shown from just before where it differs from `other`.
std::string quoted_line(std::string_view line, std::string_view other);

}  // namespace fourcheck::console
