#include "repair/edits/edit.hpp"

#include <algorithm>

namespace fourcheck::mend {
namespace {

void sort_by_place(Splices& splices) {
  std::ranges::stable_sort(splices, {},
                           [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
}

}  // namespace

std::string spliced(std::string_view text, Splices splices) {
  sort_by_place(splices);
  std::string result;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    result.append(text.substr(copied, std::max(splice.begin, copied) - copied)).append(splice.text);
    copied = std::max(copied, splice.end);
  }
  return result.append(text.substr(copied));
}

std::size_t offset_before(std::size_t offset, Splices splices) {
  sort_by_place(splices);
  for (const Splice& splice : splices) {
    if (offset < splice.begin) break;
    if (offset < splice.begin + splice.text.size()) return splice.begin;
    offset = offset - splice.text.size() + (splice.end - splice.begin);
  }
  return offset;
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;
}

std::size_t end_of_line(std::string_view text, std::size_t offset) {
  return std::min(text.find('\n', offset), text.size());
}

std::string_view line_around(std::string_view text, std::size_t offset) {
  const std::size_t start = start_of_line(text, offset);
  return text.substr(start, end_of_line(text, offset) - start);
}

std::string_view indent_of(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace fourcheck::mend
