#include "learn/draft.hpp"

#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_comment_width = 110;

}  // namespace

std::string Draft::mark(const std::string& doubt, std::size_t indent) {
  doubts.push_back(doubt);
  return yaml_comment("TODO: " + doubt, indent);
}

std::string yaml_comment(std::string_view text, std::size_t indent) {
  const std::string start = std::string(indent, ' ') + "#";
  std::string comment;
  std::string line = start;
  for (const std::string& word : split_words(visible(text))) {
    if (line != start && line.size() + word.size() >= k_comment_width)
      comment += std::exchange(line, start) + "\n";
    (line += ' ') += word;
  }
  return comment + line + "\n";
}

std::string yaml_answer(const std::string& text) {
  const auto number = to_integer(text);
  return number && std::to_string(*number) == text ? text : yaml_string(text);
}

std::string yaml_list(const Strings& items) {
  Strings written;
  for (const std::string& item : items) written.push_back(yaml_answer(item));
  return "[" + join(written, ", ") + "]";
}

}  // namespace fourcheck::learn
