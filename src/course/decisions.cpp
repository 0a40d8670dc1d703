#include "course/decisions.hpp"

#include <fmt/format.h>

#include "course/final_grade.hpp"
#include "os/digest.hpp"

namespace fourcheck {
namespace {

/// Gathers the facts for `final_grade`, and whatever among them a person should see.
class StudentCase {
 public:
  StudentCase(const Decisions& decisions, StudentResult& result)
      : decisions_(decisions), result_(result), own_(in_force_for(result, decisions.policy.ledger)) {}

  void decide() {
    result_.concerns.clear();
    result_.disputed_comments.clear();
    facts_ = {.tests = result_.raw_score, .has_program = !result_.file.empty()};
    const InForce& on_grade = own_[slot::k_grade];
    const Override decided = decision(on_grade);
    facts_.excused = decided.excused;
    facts_.given_score = decided.score;
    facts_.adjustment = decided.adjustment;
    is_final_ = decided.excused || decided.score;
    const bool is_current = decided.excused || on_grade.was_made_for(result_.files);
    if (is_current && is_final_) settles_all_ = on_grade.value("reason");

    for (const std::string& remark : result_.remarks)
      raise(remark, {.settled_by = is_current && result_.raw_score ? on_grade.value("reason") : ""});
    if (result_.is_outdated)
      raise(
          "Graded with another spec, options or fourcheck than the last run. Grade this student's download "
          "again.",
          {});
    for (const std::string& doubt : result_.student.doubts) raise(doubt, {.holds_grade = true});
    if (on_grade.latest() != nullptr && !is_current) raise_stale(*on_grade.latest());
    add_repair(on_grade);
    add_shared_changes();
    add_hand_points();
    add_lateness();
    add_progress();
    for (const auto& [key, standing] : own_) raise_conflict(key, standing);

    result_.grade = final_grade(facts_);
    if (result_.grade.score > k_max_score && !is_final_)
      raise(fmt::format("The adjustment leads to {}, which is past full marks.",
                        format_score(result_.grade.score.value_or(0))),
            {});
    add_words();
  }

 private:
  struct Weight {
    bool holds_grade = false;
    std::string settled_by{};
  };

  void raise(const std::string& text, const Weight& weight) {
    Concern concern{sha256(text).substr(0, 12), text,
                    weight.settled_by.empty() ? settles_all_ : weight.settled_by};
    concern.can_stand = result_.raw_score || is_final_;
    const InForce& stands = own_[slot::k_stands + concern.key];
    if (concern.can_stand && stands.was_made_for(result_.files)) concern.settled_by = stands.value("reason");
    if (weight.holds_grade && concern.settled_by.empty()) facts_.is_in_doubt = true;
    result_.concerns.push_back(std::move(concern));
  }

  /// Empty while people disagree.
  Override decision(const InForce& standing) const {
    const Entry* entry = standing.latest();
    if (entry == nullptr || standing.is_conflict()) return {};
    return parse_override(entry->values, entry->id.empty() ? entry->who : "review/" + entry->id + ".json");
  }

  /// A score is a last word, and stays. What is added to other files' score has lost its meaning.
  void raise_stale(const Entry& entry) {
    raise(fmt::format("The override ({}) was made for other files than these.", describe(entry)),
          {.holds_grade = !is_final_});
  }

  void raise_conflict(const std::string& key, const InForce& standing) {
    if (!standing.is_conflict()) return;
    Strings sides;
    for (const Entry& entry : standing.entries) sides.push_back(entry.who + " has " + describe(entry));
    result_.concerns.push_back(
        {.text = "Two decisions conflict: " + join(sides, "; ") + ".", .conflict = key});
    const bool is_about_points = key == slot::k_lateness || key == slot::k_file ||
                                 key.starts_with(slot::k_points) || key.starts_with(slot::k_mistake_points);
    if (key == slot::k_grade || (is_about_points && !is_final_)) facts_.is_in_doubt = true;
  }

  void add_repair(const InForce& on_grade) {
    const std::optional<double> penalty = parse_decimal(on_grade.value("repair"));
    if (!penalty || on_grade.is_conflict()) return;
    if (!result_.repair)
      return raise("A small fix was accepted, but the last grading has none.", {.holds_grade = true});
    facts_.repaired = result_.repair->score;
    facts_.repair_penalty = *penalty;
  }

  void add_shared_changes() {
    for (const OwnMistake& own : result_.mistakes) {
      const ClassMistake& mistake = decisions_.mistakes[own.position];
      const auto said = decisions_.for_the_class.find(slot::k_mistake_comment + mistake.key());
      if (said != decisions_.for_the_class.end() && said->second.latest() != nullptr) {
        raise_conflict(said->first, said->second);
        add_comment({.id = said->first, .text = said->second.value("text"), .mistake = mistake.title},
                    said->second);
      }
      const auto given = decisions_.for_the_class.find(slot::k_mistake_points + mistake.key());
      // What a mended mistake cost is no longer there to change.
      if (given == decisions_.for_the_class.end() || (facts_.repaired && !own.outlasts_repair)) continue;
      raise_conflict(given->first, given->second);
      if (const auto points = parse_decimal(given->second.value("points"))) {
        facts_.shared.push_back({own.hidden ? "" : mistake.title, *points});
        reasons_.push_back(given->second.value("reason"));
      }
    }
  }

  void add_hand_points() {
    for (const HandItem& item : decisions_.policy.hand_graded) {
      const InForce& given = own_[slot::k_points + item.name];
      std::optional<double> points =
          given.is_conflict() ? std::nullopt : parse_decimal(given.value("points"));
      // 8 of 10 is 16 once the item is worth 20.
      if (const double of = parse_decimal(given.value("of")).value_or(0); points && of > 0)
        points = to_hundredths(*points * item.points / of);
      facts_.has_disputed_points |= given.is_conflict();
      facts_.by_hand.push_back({item.name, item.points, points});
    }
    for (const auto& [key, given] : own_) {
      const Entry* entry = given.latest();
      if (!key.starts_with(slot::k_points) || entry == nullptr || is_final_) continue;
      if (std::ranges::count(facts_.by_hand, key.substr(key.find('/') + 1), &HandScore::name) == 0)
        raise(fmt::format("{} was given, but the spec no longer has that item.", describe(*entry)), {});
    }
  }

  void add_lateness() {
    const InForce& on_lateness = own_[slot::k_lateness];
    const Override decided = decision(on_lateness);
    facts_.lateness = decisions_.policy.late.of(result_.student, decided);
    // An extension is for whatever comes, but a count of days is for one hand-in.
    const bool is_current =
        on_lateness.was_made_for(result_.submission_digest) || on_lateness.was_made_for(result_.files);
    if (decided.days_late && !is_current && !is_final_) raise_stale(*on_lateness.latest());
    if (!facts_.lateness.doubt.empty() && !is_final_) raise(facts_.lateness.doubt, {.holds_grade = true});
  }

  /// Points and comments that were given for other files need the same second look as a finished review.
  void add_progress() {
    const InForce& reviewed = own_[slot::k_reviewed];
    const auto is_old = [&](const auto& one) {
      return (one.first == slot::k_reviewed || one.first.starts_with(slot::k_points) ||
              one.first.starts_with(slot::k_comment)) &&
             one.second.latest() != nullptr && !one.second.was_made_for(result_.files);
    };
    result_.progress = reviewed.was_made_for(result_.files) ? ReviewProgress::reviewed
                       : std::ranges::any_of(own_, is_old)  ? ReviewProgress::changed_since
                                                            : ReviewProgress::not_reviewed;
    if (result_.progress == ReviewProgress::changed_since)
      result_.concerns.push_back(
          {.text = fmt::format(
               "Handed in again{} after it was reviewed. Read the new files, and mark it reviewed.",
               result_.has_candidates ? ", or had another file chosen," : ""),
           .settled_by = settles_all_});
    result_.grader = own_[slot::k_grader].value("name");
  }

  void add_comment(Comment comment, const InForce& said) {
    (said.is_conflict() ? result_.disputed_comments : comments_).push_back(std::move(comment));
  }

  void add_words() {
    Strings reasons;
    for (const char* key : {slot::k_grade, slot::k_lateness, slot::k_file}) {
      for (const Entry& entry : own_[key].entries) reasons.push_back(value_of(entry.values, "reason"));
    }
    reasons.insert(reasons.end(), reasons_.begin(), reasons_.end());
    Strings distinct;
    for (const std::string& reason : reasons) {
      if (!reason.empty() && !has(distinct, reason)) distinct.push_back(reason);
    }
    result_.grade.reason = join(distinct, "; ");
    for (const auto& [key, said] : own_) {
      if (!key.starts_with(slot::k_comment) || said.latest() == nullptr) continue;
      add_comment({key, said.value("text"), said.value("file"),
                   static_cast<int>(to_integer(said.value("line")).value_or(0)), said.value("code"), "",
                   !said.was_made_for(result_.files)},
                  said);
    }
    result_.grade.accepts_repair = facts_.repaired.has_value();
    result_.grade.comments = std::move(comments_);
  }

  const Decisions& decisions_;
  StudentResult& result_;
  std::map<std::string, InForce> own_;
  GradeFacts facts_;
  bool is_final_ = false;    ///< A score or an excuse takes the place of all arithmetic.
  std::string settles_all_;  ///< Its reason, if it was given for these files.
  Strings reasons_;
  std::vector<Comment> comments_;
};

}  // namespace

void Decisions::apply(StudentResult& result) const {
  StudentCase(*this, result).decide();
}

std::map<std::string, Entry> entries_of(const Override& row, const std::string& files) {
  std::map<std::string, Entry> entries;
  for (const auto& [column, text] : row.cells) {
    if (column == "reason") continue;
    const std::string key = column == "score" || column == "adjust" ? slot::k_grade : slot::k_lateness;
    Entry& entry = entries[key];
    entry.key = key;
    entry.who = row.place;
    entry.files = row.made_for.value_or(files);
    entry.values.insert({{column, text}, {"reason", row.reason}});
  }
  return entries;
}

std::map<std::string, InForce> in_force_for(const StudentResult& result, const Ledger& ledger) {
  std::map<std::string, InForce> slots = ledger.all_standing(result.student.id);
  for (const auto& [key, entry] : result.row) {
    // A decision that was taken back on the page does not speak against the file.
    if (slots[key].latest() == nullptr) slots[key].entries.clear();
    slots[key].entries.push_back(entry);
  }
  return slots;
}

}  // namespace fourcheck
