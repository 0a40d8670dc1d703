#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <map>

#include "intake/submission.hpp"
#include "lab/languages.hpp"
#include "lms/archive.hpp"
#include "lms/lms_names.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Students choose the names, so no name may keep a pattern busy.
constexpr uint32_t k_match_limit = 1'000'000;
constexpr uint32_t k_as_ecmascript = PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_DOLLAR_ENDONLY |
                                     PCRE2_MATCH_UNSET_BACKREF | PCRE2_DUPNAMES;

template <typename Object>
using Pcre = std::unique_ptr<Object, void (*)(Object*)>;

std::string pcre_error(int code) {
  std::array<PCRE2_UCHAR, 256> message{};
  pcre2_get_error_message(code, message.data(), message.size());
  return reinterpret_cast<const char*>(message.data());
}

}  // namespace

struct IdPattern::Compiled {
  Pcre<pcre2_code> code{nullptr, pcre2_code_free};
  Pcre<pcre2_match_context> limits{pcre2_match_context_create(nullptr), pcre2_match_context_free};
  std::map<std::string, std::size_t> groups;

  template <typename Value = uint32_t>
  Value info(uint32_t what) const {
    Value value{};
    pcre2_pattern_info(code.get(), what, &value);
    return value;
  }
};

IdPattern::IdPattern(const std::string& pattern) {
  auto compiled = std::make_shared<Compiled>();
  int error = 0;
  PCRE2_SIZE place = 0;
  compiled->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                                     k_as_ecmascript, &error, &place, nullptr));
  if (!compiled->code)
    throw InputError("--id-pattern " + quote(pattern) + " is not a regular expression: " + pcre_error(error) +
                     ", after " + count_of(static_cast<long long>(place), "character"));
  pcre2_set_match_limit(compiled->limits.get(), k_match_limit);

  const Strings names = {"id", "name", "file", "time", "attempt", "late"};
  std::vector<std::size_t> named;
  // Each entry is a group's number in two bytes, and its name.
  const auto* entry = compiled->info<PCRE2_SPTR>(PCRE2_INFO_NAMETABLE);
  for (; named.size() < compiled->info(PCRE2_INFO_NAMECOUNT);
       entry += compiled->info(PCRE2_INFO_NAMEENTRYSIZE)) {
    const std::string name = reinterpret_cast<const char*>(entry + 2);
    if (!has(names, name)) throw InputError("--id-pattern: " + unknown_name("group", name, names));
    named.push_back(compiled->groups[name] = entry[0] << 8 | entry[1]);
  }
  std::size_t unnamed = 1;
  while (has(named, unnamed)) ++unnamed;
  compiled->groups.emplace("id", unnamed <= compiled->info(PCRE2_INFO_CAPTURECOUNT) ? unnamed : 0);
  compiled_ = std::move(compiled);
}

std::optional<EntryName> IdPattern::parse(std::string_view entry) const {
  const Pcre<pcre2_match_data> match(pcre2_match_data_create_from_pattern(compiled_->code.get(), nullptr),
                                     pcre2_match_data_free);
  const int status = pcre2_match(compiled_->code.get(), reinterpret_cast<PCRE2_SPTR>(entry.data()),
                                 entry.size(), 0, 0, match.get(), compiled_->limits.get());
  if (status == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (status < 0)
    throw InputError("--id-pattern gave up on the name " + quote(entry) + " (" + pcre_error(status) +
                     "); make its repeats narrower, or rename that entry");
  const auto group = [&](const std::string& name) {
    if (!compiled_->groups.contains(name)) return std::string();
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match.get()) + 2 * compiled_->groups.at(name);
    return std::string(ends[0] < ends[1] ? trim(entry.substr(ends[0], ends[1] - ends[0])) : "");
  };
  EntryName found{
      group("id"),           group("name"), group("file"), group("attempt"), parse_timestamp(group("time")),
      !group("late").empty()};
  // Without a group for it, what follows the id in a loose program's name is the student's choice.
  std::string rest(is_archive_name(entry) ? stem_of(entry) : entry);
  for (const auto& [name, number] : compiled_->groups) {
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match.get()) + 2 * number;
    const bool takes_all =
        name == "id" && found.file.empty() && (language_of_file(entry) != nullptr || is_header_file(entry));
    for (std::size_t at = ends[0]; at < rest.size() && (takes_all || at < ends[1]); ++at) rest[at] = ' ';
  }
  Strings words = split_words(lower(rest), " 0123456789_-.,()");
  std::erase(words, "late");
  found.other_words = join(words, " ");
  if (!found.time) found.unread_time = group("time");
  if (found.attempt.empty()) found.attempt = found.time ? std::to_string(found.time->utc()) : group("time");
  return found.id.empty() ? std::nullopt : std::optional(found);
}

}  // namespace fourcheck
