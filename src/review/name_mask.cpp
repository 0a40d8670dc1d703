#include "review/name_mask.hpp"

#include "lms/names.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_shortest_whole = 4;
constexpr std::size_t k_shortest_part = 3;
constexpr std::string_view k_blank = "▒▒▒▒";

bool is_word_byte(char c) {
  return is_letter(c) || is_digit(c) || (c & 0x80) != 0;
}

/// Our own curly quotes, and a name's curly apostrophe, end a word.
std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && is_word_byte(text[length]) && !text.substr(length).starts_with("\xE2\x80"))
    ++length;
  return length;
}

bool starts_an_address(std::string_view text) {
  constexpr std::size_t longest_mailbox = 64;
  text = text.substr(0, longest_mailbox + 1);
  const auto end = std::ranges::find_if(text, [](char c) {
    return !is_word_byte(c) && !contains("._-+", {&c, 1});
  });
  return end != text.end() && *end == '@';
}

Strings words_of(std::string_view text) {
  Strings words;
  while (!text.empty()) {
    const std::size_t length = word_length(text);
    if (length > 0) words.push_back(folded_name(text.substr(0, length)));
    text.remove_prefix(length > 0                     ? length
                       : text.starts_with("\xE2\x80") ? std::min<std::size_t>(3, text.size())
                                                      : 1);
  }
  return words;
}

}  // namespace

void NameMask::add(const StudentResult& result) {
  const Student& student = result.student;
  for (const std::string& name :
       {student.name, result.listed_name, student.id, student.email.substr(0, student.email.find('@'))}) {
    const Strings words = words_of(name);
    for (const std::string& word : words) {
      if (word.size() > 1 && !is_number(word)) words_.insert(word);
    }
    for (const std::string& whole : {join(words, ""), join({words.rbegin(), words.rend()}, "")}) {
      if (whole.size() >= k_shortest_whole &&
          (words.size() > 1 || name == student.id || name != student.name))
        wholes_.insert(whole);
    }
  }
}

bool NameMask::is_name(std::string_view word, bool in_any_case) const {
  const std::string folded = folded_name(word);
  if (wholes_.contains(folded)) return true;
  if (!in_any_case && word[0] >= 'a' && word[0] <= 'z') return false;
  // Canvas runs the names together, so an end of one may be a name too.
  return std::ranges::any_of(words_, [&](const std::string& name) {
    return name == folded ||
           (folded.size() >= k_shortest_part && (name.starts_with(folded) || name.ends_with(folded)));
  });
}

std::string NameMask::masked(std::string_view text, bool in_any_case) const {
  if (words_.empty() && wholes_.empty()) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = word_length(text);
    const std::string_view part = text.substr(0, length > 0 ? length : text.starts_with("\xE2\x80") ? 3 : 1);
    shown += length > 0 && is_name(part, in_any_case || starts_an_address(text)) ? k_blank : part;
    text.remove_prefix(part.size());
  }
  return shown;
}

std::string NameMask::html(std::string_view html) const {
  std::string shown;
  while (!html.empty()) {
    const std::string_view between = html.substr(0, html.find('<'));
    html.remove_prefix(between.size());
    const std::string_view tag = html.substr(0, std::min(html.find('>'), html.size() - 1) + 1);
    html.remove_prefix(tag.size());
    shown += code(between);
    shown += tag;
  }
  return shown;
}

}  // namespace fourcheck
