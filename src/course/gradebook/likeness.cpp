#include "course/gradebook/likeness.hpp"

#include "course/gradebook/labels.hpp"
#include "lms/names.hpp"

namespace fourcheck {
namespace {

/// Shorter ids and names turn up in other words by chance.
constexpr std::size_t k_telling_length = 3;

/// Runs of letters and runs of digits: "OReyes(lab05)" has "oreyes", "lab" and "5".
Strings runs_in(std::string_view text) {
  std::string spaced;
  for (const char c : join(name_words(text), " ")) {
    if (!spaced.empty() && is_digit(c) != is_digit(spaced.back())) spaced += ' ';
    spaced += is_digit(c) || is_letter(c) || (c & 0x80) != 0 ? c : ' ';
  }
  Strings runs = split_words(spaced);
  for (std::string& run : runs) run = id_key(run);
  return runs;
}

std::string start_of(const std::string& run) {
  return is_number(run) ? run : run.substr(0, k_telling_length);
}

std::string spaced_out(const Strings& runs) {
  return " " + join(runs, " ") + " ";
}

}  // namespace

Likeness::Likeness(const Roster& roster) : names_(roster.table().rows.size()) {
  const std::vector<std::size_t> columns =
      label::columns_in(roster.table(), {label::k_lms_ids, label::k_school_ids, label::k_emails});
  for (std::size_t row = 0; row < names_.size(); ++row) {
    if (!roster.is_person(row)) continue;
    for (const std::size_t column : columns) {
      const std::string id = roster.table().text(row, column);
      add(row, id.substr(0, id.find('@')));
    }
    const auto [given, family] = roster.given_and_family_name_at(row);
    for (const Strings& parts : {Strings{given, family}, Strings{family, given}}) {
      add(row, join(parts, " "));
      add(row, join(name_words(join(parts, " ")), ""));
    }
  }
}

void Likeness::add(std::size_t row, const std::string& text) {
  const Strings runs = runs_in(text);
  if (join(runs, "").size() >= k_telling_length) names_[row].push_back(spaced_out(runs));
  for (const std::string& run : runs) {
    if (run.size() > 1) rows_by_start_[start_of(run)].insert(row);
  }
}

Likeness::Found Likeness::find(std::string_view entry) const {
  const Strings runs = runs_in(entry);
  Found found;
  for (const std::string& run : runs) {
    if (const auto rows = rows_by_start_.find(start_of(run)); rows != rows_by_start_.end())
      found.rows.insert(rows->second.begin(), rows->second.end());
  }
  const std::string whole = spaced_out(runs);
  found.names_someone = std::ranges::any_of(found.rows, [&](std::size_t row) {
    return std::ranges::any_of(names_[row], [&](const std::string& name) { return contains(whole, name); });
  });
  return found;
}

}  // namespace fourcheck
