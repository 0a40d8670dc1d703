#include "lms/csv.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "lab/yaml.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_most_title_rows = 50;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (!contains(text, from)) return text;
  std::string result;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = text.find(from, start)) != std::string::npos; start = at + from.size())
    result.append(text, start, at - start).append(to);
  return result.append(text, start);
}

class RowReader {
 public:
  RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  bool at_end() const { return text_.empty(); }
  /// The line on which a quotation began that never ends; 0 if none.
  int open_quote() const { return open_quote_; }

  Row next() {
    Row row{line_};
    do {
      row.cells.push_back(take_cell());
    } while (row.cells.size() <= k_table_cell_limit && take(separator_));
    take('\r');
    take('\n');
    ++line_;
    return row;
  }

 private:
  bool take(char c) {
    if (!text_.starts_with(c)) return false;
    text_.remove_prefix(1);
    return true;
  }

  std::string take_cell() {
    // People who type a sheet put a space after the comma, before the quote.
    if (const std::size_t first = text_.find_first_not_of(' '); first < text_.size() && text_[first] == '"')
      text_.remove_prefix(first);
    std::string cell = take('"') ? take_quoted() : "";
    const std::size_t end = std::min(text_.find_first_of(std::string{separator_, '\r', '\n'}), text_.size());
    cell += text_.substr(0, end);
    text_.remove_prefix(end);
    return cell;
  }

  std::string take_quoted() {
    const int start = line_;
    std::string cell;
    while (!text_.empty()) {
      const char c = text_[0];
      text_.remove_prefix(1);
      if (c == '"' && !take('"')) return cell;
      if (c == '\n' || (c == '\r' && !text_.starts_with('\n'))) ++line_;
      cell += c;
    }
    open_quote_ = start;
    return cell;
  }

  std::string_view text_;
  char separator_;
  int line_ = 1;
  int open_quote_ = 0;
};

struct HeaderPlace {
  char separator = ',';
  int line = 0;
  std::size_t labels = 0;
};

HeaderPlace find_header(std::string_view text, const Strings& labels) {
  std::set<std::string> wanted;
  for (const std::string& label : labels) wanted.insert(label_key(label));
  HeaderPlace best;
  for (const char separator : {',', ';', '\t'}) {
    RowReader reader(text.substr(0, k_megabyte), separator);
    for (int count = 0; count <= k_most_title_rows && !reader.at_end(); ++count) {
      const Row row = reader.next();
      std::set<std::string> found;
      for (const std::string& cell : row.cells) {
        if (wanted.contains(label_key(cell))) found.insert(label_key(cell));
      }
      if (found.size() > best.labels) best = {separator, row.line, found.size()};
    }
  }
  return best;
}

/// Cells up to the last that holds text.
std::size_t width_of(const Row& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && cell_text(row.cells[width - 1]).empty()) --width;
  return width;
}

}  // namespace

std::string cell_text(std::string_view cell) {
  return std::string(trim(replaced(std::string(cell), "\u00A0", " ")));
}

std::string label_key(std::string_view label) {
  return join(split_words(canonical_key(cell_text(label)), "_\r\n"), "");
}

std::optional<std::size_t> Table::column(const Strings& labels) const {
  for (const std::string& label : labels) {
    const std::string wanted = label_key(label);
    if (const auto alias = aliases.find(wanted); alias != aliases.end()) return alias->second;
    for (std::size_t at = 0; at < header.cells.size(); ++at) {
      if (label_key(header.cells[at]) == wanted) return at;
    }
  }
  return std::nullopt;
}

void Table::fail(const Row& row, const std::string& cause) const {
  throw InputError(fmt::format("{}:{}: {}", file, row.line, cause));
}

Table parse_table(std::string_view bytes, const std::string& file, const Strings& labels) {
  Table table{visible_line(file, 500)};
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(table.file + ": this is a workbook; save it as CSV and give that file");
  const std::string text = decode_text(bytes);
  const HeaderPlace header = find_header(text, labels);
  if (header.labels == 0) {
    const Strings examples(labels.begin(), labels.begin() + std::min<std::size_t>(labels.size(), 3));
    throw InputError(table.file + (trim(text).empty() ? ": the file is empty"
                                                      : ": no row is a header with a column such as " +
                                                            join_prose(examples, "or")));
  }
  table.separator = header.separator;
  table.needs_byte_order_mark = detect_encoding(bytes) != Encoding::utf8;

  std::size_t cells = 0;
  for (RowReader reader(text, header.separator); !reader.at_end();) {
    Row row = reader.next();
    if (reader.open_quote() != 0) table.fail({reader.open_quote()}, "a quotation mark is never closed");
    const std::size_t width = width_of(row);
    if (width == 0) continue;
    const std::size_t columns = table.header.cells.size();
    if ((cells += std::max(row.cells.size(), columns)) > k_table_cell_limit)
      table.fail(row, "the sheet is over the limit of " + count_of(k_table_cell_limit, "cell"));
    if (row.line < header.line) {
      ++table.title_rows;
    } else if (row.line == header.line) {
      table.header = std::move(row);
    } else if (width > columns) {
      table.fail(row,
                 fmt::format("this row has {} cells and the header {}; put quotes round a cell that holds {}",
                             width, columns, quote(std::string(1, header.separator))));
    } else {
      row.cells.resize(columns);
      table.rows.push_back(std::move(row));
    }
  }
  return table;
}

std::optional<double> parse_decimal(std::string_view cell) {
  std::string text = replaced(cell_text(cell), "\u2212", "-");
  if (text.starts_with('+')) text.erase(0, 1);
  const std::size_t mark = text.find_last_of(".,");
  if (mark != std::string::npos) {
    const char other = text[mark] == ',' ? '.' : ',';
    if (text[mark] == ',' && text.size() - mark == 4 && text.find(other) == std::string::npos)
      return std::nullopt;
    std::erase(text, other);
    std::replace(text.begin(), text.end(), ',', '.');
  }
  double value = 0;
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
  const bool is_number =
      error == std::errc() && end == text.data() + text.size() && value > -1e12 && value < 1e12;
  return is_number ? std::optional(value) : std::nullopt;
}

std::string csv_line(const Strings& cells, char separator) {
  Strings written;
  for (const std::string& cell : cells) {
    // Any separator is quoted, as a spreadsheet may split on another one than ours.
    const bool is_plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos;
    written.push_back(is_plain ? cell : '"' + replaced(cell, "\"", "\"\"") + '"');
  }
  return join(written, std::string(1, separator)) + "\r\n";
}

std::string inert(std::string_view text) {
  const std::string_view shown = trim(text);
  const bool is_formula = shown.size() > 1 && contains("=+-@", shown.substr(0, 1));
  return (is_formula ? "'" : "") + std::string(text);
}

}  // namespace fourcheck
