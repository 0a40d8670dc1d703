#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "util/text.hpp"

namespace fourcheck {

struct Row {
  int line = 0;
  Strings cells{};
};

/// A sheet with a header. Every row has a cell for each column.
struct Table {
  std::string file{};
  Row header{};
  std::vector<Row> rows{};  ///< Without the blank ones.
  char separator = ',';
  bool needs_byte_order_mark = false;
  int title_rows = 0;  ///< Rows with text above the header.
  /// Columns known by their place, under the `label_key` of their English label.
  std::map<std::string, std::size_t> aliases{};

  /// The first column with one of these labels, whatever its letter case and spacing.
  std::optional<std::size_t> column(const Strings& labels) const;
  /// The `cell_text` of a row in that column; empty if there is no such column.
  std::string text(std::size_t row, std::optional<std::size_t> column) const;
  /// Throws an InputError that names the file and the row's line.
  [[noreturn]] void fail(const Row& row, const std::string& cause) const;
};

/// A spreadsheet's file as UTF-8.
struct Sheet {
  std::string file;  ///< For messages.
  std::string text;
  bool needs_byte_order_mark = false;  ///< It was saved with one, or in a charset other than UTF-8.
};

/// Throws InputError.
Sheet read_sheet(const fs::path& path);

/// Takes any line ends, and commas, semicolons or tabs. The header is the row that has most of `labels`.
/// Throws InputError.
Table parse_table(const Sheet& sheet, const Strings& labels);

/// A label in the one spelling that all of its spellings share.
std::string label_key(std::string_view label);
/// A cell without the spaces round it, non-breaking ones too.
std::string cell_text(std::string_view cell);
/// A number with either decimal mark. "1,234" has two readings and gives none.
std::optional<double> parse_decimal(std::string_view cell);

enum class Quotes { where_needed, always };

/// One line of CSV, with its CRLF.
std::string csv_line(const Strings& cells, char separator = ',', Quotes quotes = Quotes::where_needed);
/// `text` with an apostrophe before it if a spreadsheet would take it for a formula.
std::string inert(std::string_view text);

}  // namespace fourcheck
