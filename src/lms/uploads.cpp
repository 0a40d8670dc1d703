#include "lms/uploads.hpp"

#include <fmt/format.h>

#include "intake/submission.hpp"
#include "lms/archive.hpp"
#include "lms/names.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_field = 300;

std::string shown(std::string_view text) {
  return visible_line(clean_name(text), k_longest_field);
}

void add_new(Strings& list, const Strings& more) {
  for (const std::string& one : more) {
    if (!has(list, one)) list.push_back(one);
  }
}

/// The same for "Mina Okafor", "okafor_mina" and "okaformina", and not for "Team 1-2" and "Team 2-1".
std::string spelling_of(const std::string& name) {
  std::string letters = folded_name(name);
  std::erase_if(letters, [](char c) { return c == ' ' || is_digit(c); });
  std::ranges::sort(letters);
  std::ranges::copy_if(name, std::back_inserter(letters), is_digit);
  return letters;
}

bool has_own_name(const Student& student) {
  return student.name != student.id;
}

}  // namespace

bool could_be_work(const Node& entry) {
  if (!entry.is_file()) return entry.is_folder() || entry.kind == Node::Kind::link;
  return could_be_source(entry.name) || is_header_file(entry.name) || is_archive_name(entry.name);
}

bool have_different_names(const Student& a, const Student& b) {
  if (has_own_name(a) && has_own_name(b)) return spelling_of(a.name) != spelling_of(b.name);
  return !a.other_words.empty() && !b.other_words.empty() && a.other_words != b.other_words;
}

bool has_order(const Student& student) {
  return student.unread_time.empty() ||
         (student.layout == layout::k_pattern && student.attempt != student.unread_time);
}

void Sorter::add(const Node& entry, const EntryName& name, const std::string& email,
                 const std::string& team) {
  const bool is_work = could_be_work({name.file.empty() ? entry.name : name.file, entry.kind});
  const Student student{
      .id = shown(name.id),
      .name = shown(name.name.empty() ? name.id : name.name),
      .email = shown(email),
      .layout = layout_,
      .team = shown(team),
      .attempt = name.attempt,
      .time = name.time,
      .marked_late = name.late,
      .return_prefix = name.return_prefix,
      .doubts = name.doubts,
      .other_ids = name.other_ids,
      .unread_time = shown(name.unread_time),
      .other_words = layout_ == layout::k_pattern && is_work ? shown(name.other_words) : ""};
  uploads_[student.id].push_back({student, entry, name.file, name.is_receipt});
}

void Sorter::skip(const Node& entry, const std::string& reason) {
  sorted_.skipped.push_back({shown(entry.name), reason});
}

SortedEntries Sorter::finish() {
  for (const auto& [id, uploads] : uploads_) {
    const std::vector<Uploads> people = by_person(uploads);
    Strings names;
    for (const Uploads& own : people) names.push_back(own[0].student.name);
    for (const Uploads& own : people) {
      Student& student = sorted_.hand_ins.emplace_back(by_attempt(own)).student;
      if (people.size() == 1) continue;
      student.id = fmt::format("{} ({})", id, own[0].student.name);
      student.other_ids.push_back(id);
      student.doubts.push_back(fmt::format("The download gives the id {} to {}, so it may be none of theirs.",
                                           id, list_some(names)));
    }
  }
  std::ranges::sort(
      sorted_.hand_ins, natural_less, [](const HandIn& one) -> auto& { return one.student.id; });
  return std::move(sorted_);
}

/// An upload without a name goes with the one person who has its id, and stands apart from several.
std::vector<Sorter::Uploads> Sorter::by_person(const Uploads& uploads) {
  std::map<std::optional<std::string>, Uploads> by_name;
  for (const Upload& upload : uploads) {
    const Student& who = upload.student;
    by_name[has_own_name(who) ? std::optional(spelling_of(who.name)) : std::nullopt].push_back(upload);
  }
  if (by_name.size() - by_name.count(std::nullopt) < 2) return {uploads};
  std::vector<Uploads> people;
  people.reserve(by_name.size());
  for (auto& [name, own] : by_name) people.push_back(std::move(own));
  return people;
}

HandIn Sorter::by_attempt(Uploads uploads) const {
  std::ranges::stable_sort(
      uploads, natural_less, [](const Upload& one) -> auto& { return one.student.attempt; });
  std::vector<HandIn> attempts;
  for (const Upload& upload : uploads) {
    // Canvas numbers each file, not each attempt, so its files are weighed one by one when they are read.
    if (attempts.empty() ||
        (layout_ != layout::k_canvas && upload.student.attempt != attempts.back().student.attempt))
      attempts.emplace_back();
    HandIn& attempt = attempts.back();
    attempt.student = upload.student;
    if (upload.is_receipt) continue;
    attempt.entries.push_back(shown(upload.entry.name));
    attempt.parts.push_back(upload.entry);
    if (!upload.file.empty()) attempt.parts.back().name = upload.file;
  }
  HandIn latest = attempts.back();
  latest.earlier.assign(attempts.rbegin() + 1, attempts.rend());

  Student& student = latest.student;
  for (const Upload& upload : uploads) {
    if (has_own_name(upload.student)) student.name = upload.student.name;
    if (!upload.student.other_words.empty()) student.other_words = upload.student.other_words;
    add_new(student.doubts, upload.student.doubts);
    add_new(student.other_ids, upload.student.other_ids);
  }
  add_new(student.doubts, doubts_of(uploads));
  return latest;
}

Strings Sorter::doubts_of(const Uploads& uploads) const {
  Strings doubts;
  const Upload* worded = nullptr;
  std::map<std::pair<std::string, std::string>, const Upload*> by_file;
  const auto both = [](const Upload& a, const Upload& b) {
    return quote(a.entry.name) + " and " + quote(b.entry.name);
  };
  for (const Upload& upload : uploads) {
    const Student& who = upload.student;
    if (!has_order(who) && uploads.front().student.attempt != uploads.back().student.attempt)
      doubts.push_back(
          fmt::format("The time {} cannot be read, so it is not known which upload is the latest.",
                      quote(who.unread_time)));
    if (worded != nullptr && have_different_names(worded->student, who))
      doubts.push_back(both(*worded, upload) + " have one id, but may be two people's.");
    if (worded == nullptr && !who.other_words.empty()) worded = &upload;
    if (upload.file.empty() || !could_be_work({upload.file})) continue;
    const auto [first, is_new] =
        by_file.try_emplace({layout_ == layout::k_canvas ? "" : who.attempt, upload.file}, &upload);
    if (!is_new)
      doubts.push_back(both(*first->second, upload) +
                       " are the same file of one hand-in by their names, and may be two people's.");
  }
  // One is enough to make a person look, and a wrong pattern can give hundreds.
  if (doubts.size() > 1) doubts.resize(1);
  return doubts;
}

}  // namespace fourcheck
