#include "lms/lms_names.hpp"

#include <tuple>

#include "lms/archive.hpp"
#include "lms/names.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_uuid_length = 36;

bool is_uuid(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_hex = is_digit(text[i]) || (text[i] >= 'a' && text[i] <= 'f');
    if (i == 8 || i == 13 || i == 18 || i == 23 ? text[i] != '-' : !is_hex) return false;
  }
  return text.size() == k_uuid_length;
}

std::optional<CanvasOriginal> without_suffix(std::string_view stem, std::string_view extension) {
  if (stem.size() > k_uuid_length + 1) {
    const std::size_t hyphen = stem.size() - k_uuid_length - 1;
    if (stem[hyphen] == '-' && is_uuid(stem.substr(hyphen + 1)))
      return CanvasOriginal{std::string(stem.substr(0, hyphen)) + std::string(extension), true};
  }
  const std::size_t hyphen = stem.rfind('-');
  if (hyphen == 0 || hyphen == std::string_view::npos) return std::nullopt;
  const std::string_view count = stem.substr(hyphen + 1);
  if (!is_number(count) || count.size() > 3 || count[0] == '0') return std::nullopt;
  return CanvasOriginal{std::string(stem.substr(0, hyphen)) + std::string(extension)};
}

/// A Canvas entry's name, cut at its underscores.
class CanvasParts {
 public:
  explicit CanvasParts(std::string_view entry) : entry_(entry), parts_(split(entry, '_')) {}

  std::vector<EntryName> readings() const {
    const std::size_t anon = at(0) == "LATE" ? 1 : 0;
    if (at(anon) == "anon") {
      std::vector<EntryName> found = with_id_at(anon + 1);
      for (EntryName& one : found) std::tie(one.name, one.late) = std::pair("anonymous", anon == 1);
      return found;
    }
    // After a user's and an attachment's id comes the student's own file name, which may say anything.
    for (std::size_t part = 1; part < parts_.size() && !(is_number(at(part)) && is_number(at(part + 1)));
         ++part) {
      if (is_quiz_at(part)) return from_quiz(part);
    }
    std::size_t first = 1;
    while (first < parts_.size() && !is_number(at(first))) ++first;
    if (is_late(first - 1)) return with_id_at(first);
    if (is_late(first + 1) && is_number(at(first + 2))) return with_id_at(first + 2);
    std::vector<EntryName> found = with_id_at(first);
    for (const EntryName& group : found.empty() ? found : with_id_at(first + 1)) {
      // A short number, as in "5_lab.py", is no attachment's where users have long ones.
      const bool is_plausible = !group.attempt.starts_with('0') &&
                                group.attempt.size() >= std::min<std::size_t>(group.id.size(), 3);
      if (group.attempt.empty() || is_plausible) found.push_back(group);
    }
    return found;
  }

 private:
  std::string_view at(std::size_t part) const { return part < parts_.size() ? parts_[part] : ""; }
  std::size_t start_of(std::size_t part) const {
    return part < parts_.size() ? static_cast<std::size_t>(parts_[part].data() - entry_.data())
                                : entry_.size();
  }
  bool is_late(std::size_t part) const { return part > 0 && (at(part) == "LATE" || at(part) == "late"); }

  std::vector<EntryName> with_file_at(EntryName found, std::size_t part) const {
    found.return_prefix = entry_.substr(0, start_of(part));
    found.file = entry_.substr(start_of(part));
    if (found.file.empty() || found.id.empty()) return {};
    return {found};
  }

  std::vector<EntryName> with_id_at(std::size_t id) const {
    const bool is_typed = id + 2 == parts_.size() && (at(id + 1) == "text.html" || at(id + 1) == "link.html");
    if (!is_typed && !is_number(at(id + 1))) return {};
    EntryName found{.id = std::string(at(id)), .late = is_late(id - 1)};
    found.name = entry_.substr(0, start_of(found.late ? id - 1 : id) - 1);
    if (!is_typed) found.attempt = at(id + 1);
    return with_file_at(found, is_typed ? id + 1 : id + 2);
  }

  /// `<name><user id>_question_<question id>_<attachment id>_<file>`.
  bool is_quiz_at(std::size_t part) const {
    return at(part) == "question" && !at(part - 1).empty() && is_digit(at(part - 1).back()) &&
           is_number(at(part + 1)) && is_number(at(part + 2));
  }

  std::vector<EntryName> from_quiz(std::size_t question) const {
    const std::string_view who = entry_.substr(0, start_of(question) - 1);
    const std::size_t id = who.find_last_not_of("0123456789") + 1;
    return with_file_at({.id = std::string(who.substr(id)),
                         .name = join(split_words(who.substr(0, id), "_"), "_"),
                         .attempt = std::string(at(question + 2))},
                        question + 3);
  }

  std::string_view entry_;
  std::vector<std::string_view> parts_;
};

}  // namespace

std::vector<EntryName> canvas_readings(std::string_view entry) {
  return CanvasParts(entry).readings();
}

std::optional<EntryName> parse_moodle_name(std::string_view entry) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = entry.find(marker);
  if (at == 0 || at == std::string_view::npos) return std::nullopt;
  const std::string_view who = entry.substr(0, at);
  const std::size_t last = who.rfind('_');
  const std::string_view number = last == std::string_view::npos ? "" : who.substr(last + 1);

  // The default group has a name and no number.
  EntryName found;
  found.name = is_number(number) || number.empty() ? who.substr(0, last) : who;
  found.id = is_number(number) ? std::string(number) : found.name;
  found.return_prefix = std::string(who) + "_assignsubmission_file_";
  if (const std::size_t end = entry.find('_', at + marker.size()); end != std::string_view::npos)
    found.file = entry.substr(end + 1);
  return found.id.empty() ? std::nullopt : std::optional(found);
}

std::optional<EntryName> parse_brightspace_name(std::string_view entry) {
  // Some sites put a student number before the name. A time is in the site's language, but has a year.
  static const IdPattern pattern(
      R"(^(?<id>\d+)-\d+(?:[ -]+[A-Za-z]{0,3}\d{4,}(?= ))? (?:- )?(?<name>.+?) ?- )"
      R"((?<time>(?:(?!- ).){0,24}\b20\d\d\b(?:(?!- ).){1,24}\d(?:(?! - ).){0,8})(?: - (?<file>.+))?$)");
  std::optional<EntryName> found = pattern.parse(entry);
  if (!found) return std::nullopt;
  const std::string_view folder = found->file.empty() ? entry : entry.substr(0, entry.rfind(found->file));
  found->return_prefix = std::string(folder.substr(0, folder.find_last_not_of(" -") + 1)) + "/";
  return found;
}

std::optional<EntryName> parse_blackboard_name(std::string_view entry) {
  // The word before the time is translated.
  static const IdPattern pattern(
      R"(^(?<id>.+?_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$)");
  std::optional<EntryName> found = pattern.parse(entry);
  if (found) found->is_receipt = found->file.empty();
  return found;
}

std::optional<CanvasOriginal> without_canvas_suffix(std::string_view file) {
  const std::string_view stem = stem_of(file);
  std::optional<CanvasOriginal> original = without_suffix(stem, file.substr(stem.size()));
  // Older versions of Canvas write "lab.tar-1.gz".
  if (original && !is_archive_name(file) && is_archive_name(original->file)) original->is_certain = true;
  return original;
}

}  // namespace fourcheck
