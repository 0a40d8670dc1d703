#pragma once

#include "lab/yaml.hpp"
#include "reference/dialogue.hpp"

// What the files that read a spec's dialogue share.
namespace fourcheck {

inline constexpr std::size_t k_longest_dialogue_text = 4096;

/// A text, checked for placeholders that are not among `known`.
std::string dialogue_text(const YamlNode& node, const Strings& known,
                          std::size_t longest = k_longest_dialogue_text);
/// The same for a member, which is empty if it is absent.
std::string optional_text(const YamlNode& parent, std::string_view name, const Strings& known,
                          std::size_t longest = k_longest_dialogue_text);

reference::BoardStyle parse_board_style(const YamlNode& node);

/// Reads one question, and puts the limits that it sets into `rules`. Its texts may hold the `known`
/// placeholders and its own. `inherited` has errors for all questions, and may be null.
reference::Question parse_question(const YamlNode& node, reference::Rules& rules, const Strings& known,
                                   const YamlNode* inherited, bool is_an_argument);

/// The whole dialogue, whose questions may set limits in `rules`.
reference::Dialogue parse_dialogue(const YamlNode& node, reference::Rules& rules);

}  // namespace fourcheck
