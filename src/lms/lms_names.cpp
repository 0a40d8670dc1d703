#include "lms/lms_names.hpp"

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

}  // namespace

std::optional<EntryName> parse_canvas_name(std::string_view entry) {
  const std::vector<std::string_view> parts = split(entry, '_');
  const auto start_of = [&](std::size_t part) {
    return static_cast<std::size_t>(parts[part].data() - entry.data());
  };
  const auto is_late = [&](std::size_t part) {
    return parts[part] == "LATE" || (part > 0 && parts[part] == "late");
  };
  if (parts.size() < 3) return std::nullopt;

  EntryName found;
  std::size_t id = is_late(0) ? 2 : 1;
  if (parts[id - 1] == "anon") {
    found.name = "anonymous";
    found.late = is_late(0);
  } else {
    for (id = 1; id < parts.size() && !is_number(parts[id]);) ++id;
    if (id == parts.size()) return std::nullopt;
    found.late = id > 1 && is_late(id - 1);
    found.name = entry.substr(0, start_of(found.late ? id - 1 : id) - 1);
  }
  if (id + 1 >= parts.size() || parts[id].empty()) return std::nullopt;
  found.id = parts[id];
  const bool is_typed =
      id + 2 == parts.size() && (parts.back() == "text.html" || parts.back() == "link.html");
  if (!is_typed) {
    if (id + 2 >= parts.size() || !is_number(parts[id + 1])) return std::nullopt;
    found.attempt = parts[id + 1];
  }
  const std::size_t file = start_of(is_typed ? id + 1 : id + 2);
  found.return_prefix = entry.substr(0, file);
  found.file = entry.substr(file);
  return found.file.empty() ? std::nullopt : std::optional(found);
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
