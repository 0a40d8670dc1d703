#include "review/edits.hpp"

#include <fmt/format.h>

#include "course/decisions.hpp"
#include "course/ledger_files.hpp"
#include "reference/dialogue.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_name_size_limit = 100;
constexpr std::size_t k_reason_size_limit = 1000;

/// What someone typed, fit for any page, terminal or cell.
std::string typed_text(const std::string& text, const std::string& what, std::size_t limit) {
  if (trim(text).empty()) throw InputError("Give " + what + ".");
  if (text.size() > limit)
    throw InputError(fmt::format("That is too long: {} may have {}.", what, count_of(limit, "byte")));
  return visible(reference::fill_in(reference::fill_in(std::string(trim(text)), "\r\n", "\n"), "\t", "    "));
}

std::string typed_line(const std::string& text, const std::string& what, std::size_t limit) {
  return join(split_words(typed_text(text, what, limit), " \n"), " ");
}

std::string typed_number(const std::string& text, const std::string& what, double low, double high) {
  const std::optional<double> number = parse_decimal(text);
  if (!number || *number < low || *number > high)
    throw InputError(fmt::format("{} must be a number from {} to {}, not {}.", what, low, high, quote(text)));
  return format_score(*number + 0.0);  // Not "-0".
}

/// Checks one edit's values, and keeps only those that its key has.
class EditCheck {
 public:
  EditCheck(const OpenClass& course, const LedgerEdit& asked)
      : course_(course), asked_(asked), name_(asked.key.substr(asked.key.find('/') + 1)) {}

  EditValues for_the_class() const {
    if (is(slot::k_hide_names)) return {{"hidden", "yes"}};
    if (is(slot::k_dismissed)) return with_reason(pair());
    if (std::ranges::count(course_.results().mistakes, name_, &ClassMistake::key) == 0)
      throw InputError("Nobody has this mistake now.");
    if (is(slot::k_mistake_comment))
      return {{"text", typed_text(value("text"), "a comment", k_comment_size_limit)}};
    if (!is(slot::k_mistake_points)) refuse_key();
    return with_reason({{"points", typed_number(value("points"), "The change", -k_max_score, k_max_score)}});
  }

  EditValues for_student(const StudentResult& result) const {
    if (is(slot::k_grader)) return {{"name", typed_line(value("name"), "a name", k_name_size_limit)}};
    if (asked_.files != files_for(result))
      throw InputError("This student's files have changed since they were shown. Read the new ones first.");
    if (is(slot::k_grade)) return with_reason(grade(result));
    if (is(slot::k_lateness)) return with_reason(lateness(result));
    if (is(slot::k_file)) return with_reason({{"path", candidate(result)}});
    if (is(slot::k_stands)) return with_reason(stands(result));
    if (is(slot::k_points)) return points();
    if (is(slot::k_comment)) return comment(result);
    if (!is(slot::k_reviewed)) refuse_key();
    if (result.grade.awaits_hand_points) throw InputError("Give every item its points first.");
    return {{"done", "yes"}};
  }

  /// A choice of file and lateness are about all that was handed in, and anything else about the program.
  const std::string& files_for(const StudentResult& result) const {
    return is(slot::k_file) || is(slot::k_lateness) ? result.submission_digest : result.files;
  }

  /// What is about the program goes to all who handed it in, but an accepted fix replaces nobody's own score.
  bool goes_to_teammate(const StudentResult& member) const {
    if (!is(slot::k_grade))
      return is(slot::k_file) || is(slot::k_points) || is(slot::k_comment) || is(slot::k_reviewed);
    const InForce own = in_force_for(member, course_.policy().ledger)[slot::k_grade];
    const bool accepts_fix = !value("repair").empty();
    const Entry* latest = own.latest();
    if (latest == nullptr) return accepts_fix;
    return has(asked_.replaces, latest->id) && (accepts_fix || asked_.values.empty());
  }

 private:
  bool is(std::string_view key) const {
    return key.ends_with('/') ? asked_.key.starts_with(key) : asked_.key == key;
  }
  std::string value(const std::string& name) const { return value_of(asked_.values, name); }
  [[noreturn]] void refuse_key() const {
    throw InputError("There is nothing called " + quote(asked_.key) + " to change.");
  }

  EditValues with_reason(EditValues values) const {
    values["reason"] = typed_line(value("reason"), "a reason", k_reason_size_limit);
    return values;
  }

  /// The one of `names` that is filled in.
  std::string only_one_of(const Strings& names, const StudentResult& result) const {
    if (result.row.contains(asked_.key))
      throw InputError(result.row.at(asked_.key).who +
                       " decides this already. Change that row, or delete it.");
    Strings given = names;
    std::erase_if(given, [&](const std::string& name) { return cell_text(value(name)).empty(); });
    if (given.size() != 1) throw InputError("Fill in the value.");
    return given[0];
  }

  EditValues grade(const StudentResult& result) const {
    const std::string kind = only_one_of({"score", "adjust", "repair"}, result);
    if (kind == "repair" && !result.repair) throw InputError("No small fix was found for this program.");
    if (kind == "repair") return {{kind, typed_number(value(kind), "The penalty", 0, k_max_score)}};
    if (kind == "adjust" && !result.raw_score) throw InputError("There is no score to adjust. Set one.");
    return parse_override({{kind, value(kind)}}, "").cells;
  }

  EditValues lateness(const StudentResult& result) const {
    const std::string kind = only_one_of({"extension", "days_late"}, result);
    const Override entry = parse_override({{kind, value(kind)}}, "");
    // What the rule would refuse must not be stored, as it would stop every later command.
    course_.policy().late.of(result.student, entry);
    return entry.cells;
  }

  std::string candidate(const StudentResult& result) const {
    const std::vector<Candidate> candidates = stored_for(course_.folder(), result).record.candidates;
    const long long at = to_integer(value("candidate")).value_or(0);
    if (at < 1 || at >= static_cast<long long>(candidates.size()))
      throw InputError("Choose one of the files.");
    return candidates[at].file;
  }

  /// Its key is a hash, so the ids are kept for whoever reads the change.
  EditValues pair() const {
    const std::shared_ptr<const StoredComparison>& comparison = course_.results().comparison;
    if (!comparison || !comparison->pairs.contains(asked_.key))
      throw InputError("This pair is no longer listed. Load the page again.");
    const StoredComparison::Pair& listed = comparison->pairs.at(asked_.key);
    if (listed.files != asked_.files)
      throw InputError("These programs have changed since they were shown. Load the page again.");
    return {{"a", listed.a}, {"b", listed.b}};
  }

  EditValues stands(const StudentResult& result) const {
    const auto concern = std::ranges::find(result.concerns, name_, &Concern::key);
    if (concern == result.concerns.end() || !concern->can_stand)
      throw InputError("There is no score to let stand.");
    return {};
  }

  EditValues points() const {
    const auto item = std::ranges::find(course_.spec().hand_graded, name_, &HandItem::name);
    if (item == course_.spec().hand_graded.end()) refuse_key();
    // The page says what the item was worth when the points were given.
    const double most = parse_decimal(value("of")).value_or(item->points);
    return {{"points", typed_number(value("points"), "Points for " + name_, 0, most)},
            {"of", typed_number(format_score(most), "The most points", 0.01, k_max_score)}};
  }

  /// The page names a file by its position, since it may be showing the name masked.
  EditValues comment(const StudentResult& result) const {
    EditValues values = {{"text", typed_text(value("text"), "a comment", k_comment_size_limit)}};
    const long long line = to_integer(value("line")).value_or(0);
    if (line == 0) return values;
    const Files sources = stored_for(course_.folder(), result).record.sources;
    const long long file = to_integer(value("file")).value_or(-1);
    if (file < 0 || file >= static_cast<long long>(sources.size()))
      throw InputError("There is no such file.");
    const auto& [path, text] = *std::next(sources.begin(), file);
    const std::vector<std::string_view> lines = split_lines(text);
    if (line < 1 || line > static_cast<long long>(lines.size())) throw InputError("There is no such line.");
    values.insert({{"file", path}, {"line", std::to_string(line)}, {"code", std::string(lines[line - 1])}});
    return values;
  }

  const OpenClass& course_;
  const LedgerEdit& asked_;
  std::string name_;
};

/// A team hands in one program, which is read once.
void add_edits(const OpenClass& course, const LedgerEdit& asked, std::vector<LedgerEdit>& edits) {
  const EditCheck check(course, asked);
  const bool takes_back = asked.values.empty();
  if (asked.student == k_whole_class) {
    edits.push_back({k_whole_class, asked.key, takes_back ? EditValues{} : check.for_the_class(), asked.files,
                     asked.replaces});
    return;
  }
  const StudentResult& result = course.student(asked.student);
  const EditValues values = takes_back ? EditValues{} : check.for_student(result);
  for (const StudentResult& member : course.results().students) {
    const bool is_teammate = &member != &result && !result.student.team.empty() &&
                             member.student.team == result.student.team && member.files == result.files;
    if (&member != &result && !(is_teammate && check.goes_to_teammate(member))) continue;
    edits.push_back({member.student.id, asked.key, values, check.files_for(member), asked.replaces});
    // The author could not see that a teammate's own decision was once taken back.
    const InForce theirs = course.policy().ledger.standing(member.student.id, asked.key);
    for (const Entry& entry :
         is_teammate&& asked.key == slot::k_grade ? theirs.entries : std::vector<Entry>{}) {
      if (entry.values.empty()) edits.back().replaces.push_back(entry.id);
    }
  }
}

}  // namespace

Change change_from_request(const OpenClass& course, std::string_view request) {
  try {
    const Json json = parse_json(request);
    std::vector<LedgerEdit> edits;
    for (const Json& edit : json.at("edits")) {
      add_edits(course,
                {edit.at("student"), edit.at("key"), edit.at("values").get<EditValues>(),
                 edit.value("files", ""), edit.at("replaces").get<Strings>()},
                edits);
    }
    if (edits.empty()) throw InputError("There is nothing to change.");
    return new_change(typed_line(json.at("who"), "your name", k_name_size_limit), std::move(edits));
  } catch (const Json::exception&) {
    throw InputError("This is not a change that the review page would send.");
  }
}

}  // namespace fourcheck
