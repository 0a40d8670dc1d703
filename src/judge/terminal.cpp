#include "judge/terminal.hpp"

#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr char k_escape = '\x1b';

/// One line of a screen, with the cursor on it.
struct ScreenLine {
  std::string text;
  std::size_t cursor = 0;

  void put(char c) {
    if (cursor >= text.size()) text.resize(cursor + 1, ' ');
    text[cursor++] = c;
  }
  void left(std::size_t count) {
    for (; count > 0 && cursor > 0; --count) {
      --cursor;
      while (cursor > 0 && cursor < text.size() && (text[cursor] & 0xC0) == 0x80) --cursor;
    }
  }
  void obey(char command, std::string_view parameter) {
    const auto count = static_cast<std::size_t>(std::clamp(to_integer(parameter).value_or(1), 1LL, 200LL));
    if (command == 'D') left(count);
    if (command == 'C') cursor = std::min(cursor + count, text.size() + 8);
    if (command == 'G') cursor = std::min(count - 1, text.size() + 8);
    if (command == 'K' && parameter == "2") text.clear();
    if (command == 'K' && parameter != "1") text.resize(std::min(cursor, text.size()));
    if (command == 'P' && cursor < text.size()) text.erase(cursor, count);
  }
};

/// Takes the sequence whose escape is at `at`, and returns the position of its last byte.
std::size_t take_escape(std::string_view text, std::size_t at, ScreenLine& line) {
  const auto within = [&](std::size_t i, char low, char high) {
    return i < text.size() && text[i] >= low && text[i] <= high;
  };
  std::size_t end = at + 1;
  if (within(end, '[', '[')) {
    for (++end; within(end, ' ', '?');) ++end;
    if (within(end, '@', '~')) line.obey(text[end], text.substr(at + 2, end - at - 2));
  } else if (within(end, ']', ']') || within(end, 'P', 'P')) {
    end = std::min(text.find_first_of("\a\x1b\n", end), text.size());
    return within(end, '\a', '\a') ? end : end - 1;
  } else {
    while (within(end, ' ', '/')) ++end;
  }
  return within(end, '0', '~') ? end : end - 1;
}

}  // namespace

std::string as_left_on_screen(std::string_view text) {
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  const char line_end = contains(text, "\n") ? '\n' : '\r';
  std::string screen;
  ScreenLine line;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == line_end) {
      screen += line.text + '\n';
      line = {};
    } else if (c == k_escape) {
      at = take_escape(text, at, line);
    } else if (c == '\r') {
      line.cursor = 0;
    } else if (c == '\b' || c == '\x7f') {
      line.left(1);
    } else if (text.substr(at, 2) == "\xC2\xA0") {  // Web pages and mail turn spaces into no-break ones.
      line.put(' ');
      ++at;
    } else if (c == '\t' || static_cast<unsigned char>(c) >= ' ') {
      line.put(c);
    }
  }
  return screen + line.text;
}

}  // namespace fourcheck
