#include "course/overrides.hpp"

#include <fmt/format.h>

#include "lms/csv.hpp"
#include "lms/sheet_dates.hpp"
#include "model/report.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Room for extra credit, and little for a slip of the finger.
constexpr double k_highest_score = 200;
constexpr double k_most_days = 366;

Strings column_names() {
  return {"id", "score", "adjust", "extension", "days_late", "reason"};
}

class OverrideRow {
 public:
  OverrideRow(const std::map<std::string, std::string>& cells, const std::string& place)
      : cells_(cells), place_(place) {}

  Override parse() const {
    Override entry{place_, text("id")};
    entry.reason = visible_line(text("reason"), 1000);
    entry.excused = has(Strings{"ex", "excused"}, lower(text("score")));
    if (!entry.excused) entry.score = number("score", 0, k_highest_score, ", or 'excused'");
    entry.adjustment = number("adjust", -100, 100).value_or(0);
    entry.days_late = number("days_late", 0, k_most_days);
    read_extension(entry);
    if ((entry.score || entry.excused) && entry.adjustment != 0)
      fail("give a score or an adjustment, not both");
    for (const std::string& column : column_names()) {
      if (column != "id" && !text(column).empty()) entry.cells[column] = text(column);
    }
    // Two that mean the same are then the same text.
    if (entry.excused || entry.score)
      entry.cells["score"] = entry.score ? format_score(*entry.score) : "excused";
    if (entry.adjustment != 0) entry.cells["adjust"] = format_score(entry.adjustment);
    return entry;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(place_.empty() ? cause : place_ + ": " + cause);
  }

  std::string text(const std::string& label) const {
    return cells_.contains(label) ? cell_text(cells_.at(label)) : "";
  }

  std::optional<double> number(const std::string& label, double low, double high,
                               const std::string& other_forms = "") const {
    std::string cell = text(label);
    if (cell.empty()) return std::nullopt;
    if (label == "extension" || label == "days_late") {
      for (const std::string_view unit : {"days", "day"}) {
        if (lower(cell).ends_with(unit)) cell.resize(cell.size() - unit.size());
      }
    }
    const std::optional<double> value = parse_decimal(cell);
    if (!value || *value < low || *value > high)
      fail(fmt::format("{} must be a number from {} to {}{}, not {}", label, low, high, other_forms,
                       quote(text(label))));
    return value;
  }

  void read_extension(Override& entry) const {
    entry.waives_lateness = has(Strings{"waive", "waived", "yes"}, lower(text("extension")));
    entry.due = parse_sheet_date(text("extension"));
    if (entry.waives_lateness || entry.due) return;
    if (looks_rewritten(text("extension"))) {
      fail(fmt::format(
          "extension must be a date with one meaning, not {}. {}", quote(text("extension")),
          place_.empty()
              ? "Write it with the year first, as in 2031-03-06."
              : "A spreadsheet may have changed it; write it as in 'until 2031-03-06', which none changes."));
    }
    const std::string other_forms =
        fmt::format(", a new due date such as {}, or 'waive'", k_timestamp_example);
    entry.extra_days = number("extension", 0, k_most_days, other_forms).value_or(0);
  }

  const std::map<std::string, std::string>& cells_;
  const std::string& place_;
};

Override parse_row(const Table& table, const Row& row) {
  std::map<std::string, std::string> cells;
  for (const std::string& label : column_names()) {
    if (const auto column = table.column({label})) cells[label] = row.cells[*column];
  }
  Override entry = parse_override(cells, fmt::format("{}:{}", table.file, row.line));
  if (entry.who.empty()) table.fail(row, "the id is empty");
  if (entry.cells.size() == entry.cells.count("reason"))
    table.fail(row,
               "this row changes nothing; fill in a column called score, adjust, extension or days_late");
  if (entry.reason.empty()) table.fail(row, "give a reason for the override of " + quote(entry.who));
  return entry;
}

}  // namespace

Override parse_override(const std::map<std::string, std::string>& cells, const std::string& place) {
  return OverrideRow(cells, place).parse();
}

std::vector<Override> parse_overrides(const Sheet& sheet) {
  if (trim(sheet.text).empty()) return {};
  const Table table = parse_table(sheet, column_names());
  Strings known;
  for (const std::string& name : column_names()) known.push_back(label_key(name));
  Strings seen;
  for (std::size_t column = 0; column < table.header.cells.size(); ++column) {
    const std::string key = label_key(table.header.cells[column]);
    if (key.empty()) continue;
    // A column of the instructor's own is passed over, and a misspelt one of ours is not.
    if (!has(known, key) && !nearest(key, known)) continue;
    if (!has(known, key))
      table.fail(table.header, unknown_name("column", cell_text(table.header.cells[column]), column_names()));
    if (has(seen, key))
      table.fail(table.header, "there are two columns called " + quote(table.header.cells[column]));
    seen.push_back(key);
  }
  std::vector<Override> overrides;
  for (const Row& row : table.rows) overrides.push_back(parse_row(table, row));
  return overrides;
}

}  // namespace fourcheck
