#include "learn/prompt_text.hpp"

namespace fourcheck::learn {

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  const std::string lowered = lower(text);
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(lowered, part); });
}

std::string_view last_line_of(std::string_view text) {
  text = trim_end(text);
  return trim(text.substr(text.rfind('\n') + 1));
}

std::vector<MenuItem> menu_in(std::string_view text) {
  std::vector<MenuItem> items;
  for (std::string_view line : split_lines(text)) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t[(|*")));
    const std::string_view choice = first_word(line);
    const std::string_view rest = trim(line.substr(choice.size()));
    const bool is_short = choice.size() == 1 || (choice.size() == 2 && to_integer(choice));
    if (is_short && rest.size() > 2 && contains(".)]:-=", rest.substr(0, 1)) && !is_digit(rest[1]))
      items.push_back({std::string(choice), std::string(trim(rest.substr(1)))});
  }
  return items;
}

Strings choices_offered(std::string_view text) {
  Strings offered;
  for (const MenuItem& item : menu_in(text)) {
    if (!to_integer(item.choice)) add_new(offered, {item.choice});
  }
  const Strings words = split_words(last_line_of(text), " ()[]:?,.");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word.size() == 3 && word[1] == '-' && is_letter(word[0]) && is_letter(word[2])) {
      for (char letter = word[0]; letter <= word[2]; ++letter) add_new(offered, {{letter}});
    }
    const bool is_beside_or =
        (i > 0 && words[i - 1] == "or") || (i + 1 < words.size() && words[i + 1] == "or");
    if (contains(word, "/") || word[0] == '\'' || word[0] == '"' ||
        (word.size() == 1 && is_letter(word[0]) && is_beside_or))
      add_new(offered, split_words(word, "/'\""));
  }
  return offered;
}

void add_new(Strings& items, const Strings& more) {
  for (const std::string& item : more) {
    if (!has(items, item)) items.push_back(item);
  }
}

}  // namespace fourcheck::learn
