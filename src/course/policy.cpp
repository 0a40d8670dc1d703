#include "course/policy.hpp"

#include <fmt/format.h>

#include <cmath>

#include "course/roster.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

double to_hundredths(double value) {
  return std::round(100 * value) / 100;
}

/// Finds the student whom an override means: by exact id, and failing that by looser keys.
class StudentIndex {
 public:
  explicit StudentIndex(const std::vector<StudentResult>& students) {
    for (std::size_t at = 0; at < students.size(); ++at) {
      const Student& student = students[at].student;
      exact_.emplace(student.id, at);
      for (const std::string& key : std::set{id_key(student.id), id_key(student.email)})
        ids_.emplace(key, at);
      names_.emplace(folded_name(student.name), at);
    }
  }

  std::optional<std::size_t> find(const Override& entry) const {
    for (const auto& [keys, key] :
         {std::pair(&exact_, entry.who), {&ids_, id_key(entry.who)}, {&names_, folded_name(entry.who)}}) {
      if (key.empty()) continue;
      if (keys->count(key) > 1)
        throw InputError(entry.place + ": " + quote(entry.who) +
                         " fits several students; give the id from grades.csv");
      if (const auto found = keys->find(key); found != keys->end()) return found->second;
    }
    return std::nullopt;
  }

 private:
  std::multimap<std::string, std::size_t> exact_, ids_, names_;
};

}  // namespace

Policy::Policy(const Spec& spec, const LateFlags& flags, std::vector<Override> overrides)
    : late_(spec.late), overrides_(std::move(overrides)) {
  if (flags.per_day) {
    late_.per_day = *flags.per_day;
    late_.flat.reset();
  }
  if (!flags.due.empty()) late_.due = flags.due;
  due_ = parse_timestamp(late_.due);
  if (late_.due.empty() || due_) return;
  const std::string cause =
      fmt::format("{} is not a date and time; write one like '{}'", quote(late_.due), k_timestamp_example);
  if (flags.due.empty()) spec.document.require("late").require("due").fail(cause);
  throw InputError("--due: " + cause);
}

std::optional<long long> Policy::days_late(const Student& student, const Override* entry) const {
  double extra_days = entry != nullptr ? entry->extra_days : 0;
  std::optional<Timestamp> due = entry != nullptr && entry->due ? entry->due : due_;
  if (due && !due->offset && due_) due->offset = due_->offset;
  double days = 0;
  if (entry != nullptr && entry->days_late) {
    days = *entry->days_late;
    if (entry->due && due_) extra_days = static_cast<double>(due->utc() - due_->utc()) / k_seconds_a_day;
  } else if (student.time && due) {
    if (student.time->offset && !due->offset) {
      throw InputError(
          fmt::format("{}the download's times have a time zone, so the due date needs one too, as in '{}'",
                      entry != nullptr && entry->due ? entry->place + ": " : "", k_timestamp_example));
    }
    // A time without a zone is on the same clock as the due date.
    const long long seconds =
        student.time->offset ? student.time->utc() - due->utc() : student.time->clock - due->clock;
    days = static_cast<double>(seconds - 60LL * late_.grace_minutes) / k_seconds_a_day;
  } else {
    return std::nullopt;
  }
  return std::max(0LL, std::llround(std::ceil(days - extra_days)));
}

Grade Policy::grade(const Student& student, std::optional<double> score, const Override* entry) const {
  Grade grade{score};
  if (entry == nullptr || !entry->waives_lateness) grade.days_late = days_late(student, entry);
  // With only a mark to go by, any extension may cover the delay, so the student gets the benefit.
  grade.late =
      grade.days_late ? *grade.days_late > 0 : student.marked_late && (entry == nullptr || !entry->extends());
  if (grade.late && score) {
    const double due = grade.days_late ? late_.per_day * static_cast<double>(*grade.days_late)
                                       : late_.flat.value_or(late_.per_day);
    grade.late_penalty = to_hundredths(std::min({due, late_.most, *score}));
    grade.score = to_hundredths(*score - grade.late_penalty);
  }
  if (entry == nullptr) return grade;

  grade.reason = entry->reason;
  if (entry->excused || entry->score) {
    grade.excused = entry->excused;
    grade.set_by_hand = !entry->excused;
    grade.late_penalty = 0;
    grade.score = entry->score;
    if (entry->score && score) grade.adjustment = to_hundredths(*entry->score - *score);
  } else if (grade.score) {
    grade.adjustment = std::max(entry->adjustment, -*grade.score);
    grade.score = to_hundredths(*grade.score + grade.adjustment);
  }
  return grade;
}

Strings Policy::apply(ClassResults& results) const {
  Strings warnings;
  std::map<std::size_t, const Override*> chosen;
  const StudentIndex index(results.students);
  std::map<std::string, std::size_t> added;
  for (const Override& entry : overrides_) {
    std::optional<std::size_t> at = index.find(entry);
    if (!at && !entry.score && !entry.excused) {
      warnings.push_back(entry.place + ": there is no submission from " + quote(entry.who) + " yet");
      continue;
    }
    if (!at) {
      const auto [found, is_new] = added.try_emplace(id_key(entry.who), results.students.size());
      const std::string who = visible_line(entry.who);
      if (is_new)
        results.students.push_back(
            {.student = {who, who},
             .review = {"An override gives a grade, but there is no submission under this id."}});
      at = found->second;
    }
    if (const auto [earlier, is_new] = chosen.emplace(*at, &entry); !is_new)
      throw InputError(entry.place + ": " + quote(entry.who) + " already has a row, at " +
                       earlier->second->place + "; keep one");
  }

  long long unpriced = 0;
  long long untimed = 0;
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    StudentResult& result = results.students[at];
    const Override* entry = chosen.contains(at) ? chosen[at] : nullptr;
    result.grade = grade(result.student, result.raw_score, entry);
    if (entry != nullptr && entry->adjustment != 0 && !result.raw_score)
      warnings.push_back(entry->place + ": " + quote(entry->who) + " has no score to adjust; give a score");
    if (result.grade.late && late_.per_day == 0 && !late_.flat) ++unpriced;
    if (result.student.time && !due_ && late_.per_day > 0) ++untimed;
  }
  if (unpriced > 0)
    warnings.push_back(count_of(unpriced, "late submission") +
                       " lost nothing; --late-penalty sets what lateness costs");
  if (untimed > 0)
    warnings.emplace_back("there is a late penalty but no due date to compare times with; give --due");
  results.late_policy = description();
  return warnings;
}

std::string Policy::description() const {
  if (late_.per_day == 0 && !late_.flat) return "No late penalty.";
  const std::string flat = format_score(late_.flat.value_or(late_.per_day));
  if (!due_) return fmt::format("Work that is marked late loses {} points.", flat);
  return fmt::format("Due {}. Late work loses {} points a day, or {} if only marked late.", due_->text(),
                     format_score(late_.per_day), flat);
}

std::vector<Override> load_overrides(const fs::path& path) {
  std::error_code error;
  if (!fs::exists(path, error)) return {};
  return parse_overrides(read_sheet(path));
}

}  // namespace fourcheck
