#include "run/native/library_headers.hpp"

#include <fmt/format.h>

#include "intake/includes.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_c_headers = "ctype.h stdio.h stdlib.h string.h time.h";

/// Each set also holds those before it. A larger one is slower, and has more names that can clash with a
/// program's own, such as `count`.
constexpr auto k_cpp_headers = std::to_array<std::string_view>(
    {"cassert cctype climits cstddef cstdint cstdio cstdlib cstring ctime exception fstream iomanip ios "
     "iostream istream limits ostream sstream stdexcept string string_view tuple utility vector",
     "algorithm array cmath iterator map memory numeric optional set unordered_map unordered_set",
     "bits/stdc++.h"});

/// What nearly every program has the library instantiate. Doing it once saves a third of each parse.
constexpr std::string_view k_usual_templates = R"(
namespace fourcheck_usual {
template <typename Cell>
void use(Cell cell) {
  std::vector<Cell> row(1, cell), other_row = {cell}, no_row;
  std::vector<std::vector<Cell>> board(1, row), other_board = board, no_board;
  no_row = row;
  no_board = board;
  row.push_back(cell);
  row.resize(row.size(), cell);
  board.push_back(row);
  board.resize(board.size(), row);
  board.assign(1, row);
  board[0][0] = board.at(0).at(0);
  for (auto& each : board) for (auto& one : each) std::cin >> one;
  const auto& fixed = board;
  for (auto& each : fixed) for (auto& one : each) std::cout << one << " " << (one == fixed[0][0]) << std::endl;
}
inline void use_all(std::string text) {
  use('a');
  use(1);
  use("a" + text + "b" + std::to_string(1) + 'c' + text);
  std::getline(std::cin, text);
  std::cout << (text == "a") << (text != "a") << text.substr(1)[0] << std::string(1, 'a');
}
}
)";

std::string include_lines(std::string_view names) {
  std::string text;
  for (const std::string& name : split_words(names)) text += fmt::format("#include <{}>\n", name);
  return text;
}

std::string cpp_set_text(std::size_t set) {
  std::string text;
  for (std::size_t i = 0; i <= set; ++i) text += include_lines(k_cpp_headers.at(i));
  return text.append(k_usual_templates);
}

std::size_t cpp_set_for(const Source& source) {
  std::size_t needed = 0;
  for (const auto& [path, bytes] : source.files) {
    for (const Include& include : includes_in(bytes)) {
      // The headers of C and of the system are quick to read as they are.
      const bool is_slow = !contains(include.name, ".") || include.name == k_cpp_headers.back();
      if (!is_slow) continue;
      std::size_t set = 0;
      while (set + 1 < k_cpp_headers.size() && !has(split(k_cpp_headers.at(set), ' '), include.name)) ++set;
      needed = std::max(needed, set);
    }
  }
  return needed;
}

}  // namespace

const Strings& LibraryHeaders::flags_for(const Source& source) {
  const bool is_c = source.language == "c";
  const std::size_t number = is_c ? 0 : cpp_set_for(source);
  Set& set = sets_.at(number);
  const std::lock_guard lock(set.mutex);
  if (!set.flags) {
    set.flags = libclang_.precompile(fmt::format("set-{}{}.pch", number, standard_.at(0)),
                                     is_c ? include_lines(k_c_headers) : cpp_set_text(number), standard_);
  }
  return *set.flags;
}

}  // namespace fourcheck
