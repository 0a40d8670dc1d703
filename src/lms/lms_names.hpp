#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "lms/timestamp.hpp"
#include "util/text.hpp"

// What the name of an entry in a class download says. All of this is a pure function of the name.
namespace fourcheck {

struct EntryName {
  std::string id;
  std::string name{};
  std::string file{};  ///< The student's own name for the file; empty if the entry's name does not hold one.
  /// Larger, in natural order, for later uploads; empty if the name does not say.
  std::string attempt{};
  std::optional<Timestamp> time{};
  bool late = false;
  /// What a returned file's name must start with for the LMS to take it.
  std::string return_prefix{};
  std::string unread_time{};  ///< What stands in the place of `time`, if that could not be read.
  /// What tells people apart where there is no `name`: the words of the entry's name that no group took.
  std::string other_words{};
  bool is_receipt = false;  ///< It shows that something was handed in, and is no part of the work.
  Strings doubts{};         ///< See `Student`.
  Strings other_ids{};
};

/// By the entry's name.
using EntryNames = std::map<std::string, EntryName, std::less<>>;

/// `<name>[_LATE]_<user id>_<attachment id>_<file>`, and the forms for quizzes and for anonymous, text and
/// link entries. A group's name can end in a number and a file's can start with one, so three numbers in a
/// row have two readings. The first of them takes the first number for the id.
std::vector<EntryName> canvas_readings(std::string_view entry);

/// `<name>_<participant id>_assignsubmission_<kind>[_<file>]`.
std::optional<EntryName> parse_moodle_name(std::string_view entry);

/// `<user id>-<folder id> - <name> - <time>[ - <file>]`, and the sites' variants of it.
std::optional<EntryName> parse_brightspace_name(std::string_view entry);

/// `<title>_<username>_attempt_<time>_<file>`, or a receipt, which ends `<time>.txt`. The name alone does not
/// say where the title ends, so `id` is both; see `name_blackboard_entries`.
std::optional<EntryName> parse_blackboard_name(std::string_view entry);

struct CanvasOriginal {
  std::string file;
  bool is_certain = false;  ///< "lab-2.py" may be what the student called it; a name with a UUID is not.
};

/// The name without the `-2` or `-<uuid>` that Canvas gives a name that it has seen before.
std::optional<CanvasOriginal> without_canvas_suffix(std::string_view file);

/// A regular expression for `--id-pattern`, with groups named id, name, file, time, attempt or late.
/// If none is named id, the first unnamed group is the id, or else the whole match.
class IdPattern {
 public:
  /// Throws InputError.
  explicit IdPattern(const std::string& pattern);
  /// Throws InputError if the search takes too many steps.
  std::optional<EntryName> parse(std::string_view entry) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace fourcheck
