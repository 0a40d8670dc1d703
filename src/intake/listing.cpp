#include "intake/listing.hpp"

#include "util/charset.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_tab_stop = 4;
constexpr std::size_t k_longest_shown_path = 1000;

}  // namespace

std::string source_text(std::string_view bytes) {
  std::string text = decode(bytes).text;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

std::string shown_code(std::string_view line, std::size_t limit) {
  std::string spaced;
  for (const char c : line)
    spaced.append(c == '\t' ? k_tab_stop - spaced.size() % k_tab_stop : 1, c == '\t' ? ' ' : c);
  return visible_line(spaced, limit);
}

std::string shown_path(std::string_view path) {
  return visible_line(path, k_longest_shown_path);
}

}  // namespace fourcheck
