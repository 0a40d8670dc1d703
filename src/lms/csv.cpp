#include "lms/csv.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <charconv>
#include <set>

#include "lab/yaml.hpp"
#include "reference/dialogue.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

constexpr std::size_t k_table_size_limit = 32 * k_megabyte;
constexpr std::size_t k_table_cell_limit = 4'000'000;
constexpr int k_most_title_rows = 50;

/// Feeds libcsv from one separator or line end to the next, to know each row's line.
class RowReader {
 public:
  RowReader(std::string_view text, char separator) : text_(text), marks_{separator, '\r', '\n'} {
    csv_init(&parser_, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_space_func(&parser_, [](unsigned char) { return 0; });
  }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  ~RowReader() { csv_free(&parser_); }

  bool at_end() const { return text_.empty(); }
  /// The line on which a quotation began that has not ended; 0 if none.
  int open_quote() const { return open_quote_; }

  Row next() {
    row_ = {line_};
    for (in_row_ = true; in_row_ && row_.cells.size() <= k_table_cell_limit;) {
      if (open_quote_ != 0 && at_end()) break;
      std::string_view words = take(text_.find_first_of(marks_));
      const std::string_view mark = at_end() ? "\n" : take(text_.starts_with("\r\n") ? 2 : 1);
      // People who type a sheet put a space before a quotation, words after one, and inch marks in a cell.
      const std::size_t indent = words.find_first_not_of(' ');
      if (open_quote_ == 0 && indent < words.size() && words[indent] == '"') words.remove_prefix(indent);
      if (open_quote_ == 0) open_quote_ = line_;
      refused_ = words.substr(feed(words));
      feed(mark);
      if (mark[0] != marks_[0]) ++line_;
    }
    return std::move(row_);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = text_.substr(0, count);
    text_.remove_prefix(taken.size());
    return taken;
  }

  std::size_t feed(std::string_view bytes) {
    const auto end_cell = [](void* cell, std::size_t size, void* self) {
      auto& reader = *static_cast<RowReader*>(self);
      reader.row_.cells.emplace_back(static_cast<char*>(cell), size).append(reader.refused_);
      reader.open_quote_ = 0;
    };
    const auto end_row = [](int /*mark*/, void* self) {
      static_cast<RowReader*>(self)->in_row_ = false;
      static_cast<RowReader*>(self)->open_quote_ = 0;
    };
    return csv_parse(&parser_, bytes.data(), bytes.size(), end_cell, end_row, this);
  }

  csv_parser parser_{};
  std::string_view text_;
  std::string_view refused_;
  std::string marks_;
  Row row_;
  bool in_row_ = false;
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

std::string in_quotes(std::string_view cell) {
  std::string written(2 * cell.size() + 2, '\0');
  written.resize(csv_write(written.data(), written.size(), cell.data(), cell.size()));
  return written;
}

}  // namespace

std::string cell_text(std::string_view cell) {
  return std::string(trim(fill_in(std::string(cell), "\u00A0", " ")));
}

std::string label_key(std::string_view label) {
  std::string key;
  for (const std::string& word : split_words(canonical_key(cell_text(label)), "_\r\n")) {
    // "Lab 1-1" is not "Lab 11".
    if (!key.empty() && is_digit(key.back()) && is_digit(word[0])) key += '-';
    key += word;
  }
  return key;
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

std::string Table::text(std::size_t row, std::optional<std::size_t> column) const {
  return column ? cell_text(rows[row].cells[*column]) : "";
}

void Table::fail(const Row& row, const std::string& cause) const {
  throw InputError(file.empty() ? cause : fmt::format("{}:{}: {}", file, row.line, cause));
}

Sheet read_sheet(const fs::path& path) {
  const std::string bytes = read_file(path, k_table_size_limit);
  const std::string file = visible_line(path.string(), 500);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(file + ": this is a workbook; save it as CSV and give that file");
  auto [text, charset] = decode_file(bytes, path.string());
  return {file, std::move(text), charset != Charset::utf8 || bytes.starts_with(k_byte_order_mark)};
}

Table parse_table(const Sheet& sheet, const Strings& labels) {
  Table table{.file = sheet.file, .needs_byte_order_mark = sheet.needs_byte_order_mark};
  const std::string& text = sheet.text;
  const HeaderPlace header = find_header(text, labels);
  if (header.labels == 0) {
    const Strings examples(labels.begin(), labels.begin() + std::min<std::size_t>(labels.size(), 3));
    throw InputError(table.file + (trim(text).empty() ? ": the file is empty"
                                                      : ": no row is a header with a column such as " +
                                                            join_prose(examples, "or")));
  }
  table.separator = header.separator;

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
  std::string text = fill_in(cell_text(cell), "\u2212", "-");
  if (text.starts_with('+')) text.erase(0, 1);
  const std::size_t mark = text.find_last_of(".,");
  if (mark != std::string::npos) {
    const char other = text[mark] == ',' ? '.' : ',';
    if (text[mark] == ',' && text.size() - mark == 4 && text.find(other) == std::string::npos)
      return std::nullopt;
    std::erase(text, other);
    std::ranges::replace(text, ',', '.');
  }
  double value = 0;
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
  const bool is_number =
      error == std::errc() && end == text.data() + text.size() && value > -1e12 && value < 1e12;
  return is_number ? std::optional(value) : std::nullopt;
}

std::string csv_line(const Strings& cells, char separator, Quotes quotes) {
  Strings written;
  for (const std::string& cell : cells) {
    // Any separator is quoted, as a spreadsheet may split on another one than ours.
    const bool is_plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos;
    written.push_back(is_plain && quotes == Quotes::where_needed ? cell : in_quotes(cell));
  }
  return join(written, std::string(1, separator)) + "\r\n";
}

std::string inert(std::string_view text) {
  const std::string_view shown = trim(text);
  const bool is_formula = shown.size() > 1 && contains("=+-@", shown.substr(0, 1));
  return (is_formula ? "'" : "") + std::string(text);
}

}  // namespace fourcheck
