#include "course/similar/works.hpp"

#include <fmt/format.h>

#include "course/candidates.hpp"
#include "course/ledger_files.hpp"
#include "course/stored_class.hpp"
#include "intake/listing.hpp"
#include "intake/source.hpp"
#include "intake/unwrap.hpp"
#include "lab/languages.hpp"
#include "report/feedback.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// An entry among earlier work may be a whole term's folder.
constexpr std::size_t k_most_programs_in_earlier_entry = 100;

/// `files` are as `sources_to_show` gives them, so a download compares as its output folder does.
void add_work(const Student& student, Files files, Gathered& found,
              std::optional<std::vector<Clue>> clues = {}) {
  Source source;
  for (const auto& [path, text] : files) {
    if (is_cut_short(text)) {
      found.skipped.push_back({student.id, path + " is too long to compare: " + shown_source_limits()});
      return;
    }
    const LanguageInfo* language = language_of_file(path);
    if (language != nullptr && source.language != "cpp") source = {language->id, path, path};
  }
  if (source.language.empty()) return;
  // A form feed is white space to every parser, but is spelt out in the text to show.
  for (auto& [path, text] : files) text = reference::fill_in(std::move(text), visible("\f"), "");
  source.files = std::move(files);
  found.works.push_back({.id = student.id,
                         .name = student.name,
                         .owner = student.team.empty() ? "id " + student.id : "team " + student.team,
                         .source = std::move(source),
                         .clues = std::move(clues)});
}

void note_unread(const Student& student, const Strings& files, Gathered& found) {
  for (const std::string& file : files) found.skipped.push_back({student.id, "not read: " + file});
}

/// Of several programs from one student, only one may be their work.
void remark_on_several(Gathered& found) {
  for (Work& work : found.works) {
    if (found.works.size() > 1)
      work.remark = fmt::format("{} handed in {}, and this is {}.", work.name,
                                count_of(std::ssize(found.works), "program"), work.source.entry);
  }
}

enum class Cohort { present, earlier };

/// Where a person would have to choose the program, each that could be it is compared. So is every program
/// among earlier work.
Gathered works_of(const Student& student, Submission submission, const Spec& spec, Cohort cohort) {
  Gathered found;
  const Files chosen = sources_to_show(submission, spec);
  if (!chosen.empty()) add_work(student, chosen, found);
  if (chosen.empty() || (cohort == Cohort::earlier && submission.files.size() > chosen.size() &&
                         submission.named_file.empty())) {
    const Strings programs = submission.refusal.empty() ? programs_in(submission, spec) : Strings{};
    const std::string why_none = choose_source(submission, spec).remark;
    const std::size_t most = cohort == Cohort::earlier ? k_most_programs_in_earlier_entry : k_most_candidates;
    for (std::size_t at = 0; at < std::min(programs.size(), most); ++at) {
      submission.chosen_file = programs[at];
      if (!chosen.contains(shown_path(programs[at])))
        add_work(student, sources_to_show(submission, spec), found);
    }
    if (found.works.empty() && found.skipped.empty()) return {{}, {{student.id, why_none}}};
    if (programs.size() > most)
      found.skipped.push_back(
          {student.id,
           fmt::format("it holds {} programs, and only the first {} are compared", programs.size(), most)});
  }
  if (cohort == Cohort::present) remark_on_several(found);
  note_unread(student, submission.doubts, found);
  return found;
}

Gathered gather_each(std::size_t count, const Platform& platform,
                     const std::function<Gathered(std::size_t)>& one) {
  std::vector<Gathered> parts(count);
  platform.for_each(count, [&](std::size_t at, int /*worker*/) { parts[at] = one(at); });
  Gathered all;
  for (Gathered& part : parts) {
    std::ranges::move(part.works, std::back_inserter(all.works));
    std::ranges::move(part.skipped, std::back_inserter(all.skipped));
  }
  return all;
}

Gathered works_in_download(const Download& download, const Spec& spec, const Platform& platform,
                           Cohort cohort) {
  Gathered all = gather_each(download.hand_ins().size(), platform, [&](std::size_t at) {
    const HandIn& hand_in = download.hand_ins()[at];
    return works_of(hand_in.student, download.read(hand_in), spec, cohort);
  });
  std::ranges::copy_if(download.skipped(), std::back_inserter(all.skipped),
                       [](const SkippedEntry& entry) { return !is_clutter(entry.name); });
  return all;
}

Gathered works_at(const fs::path& path, const Spec& spec, const Platform& platform) {
  if (OutputFolder::is_one(path)) {
    const OutputFolder folder(path, OutputFolder::Access::watch);
    const FolderState state = folder.finished_state();
    return works_in(
        folder,
        load_class(folder, state, stored_spec(folder, state), load_ledger(folder), platform.workers()),
        platform);
  }
  if (!could_be_source(path.filename().string()) || fs::is_directory(path))
    return works_in_download(Download(path, spec, {}), spec, platform, Cohort::earlier);
  const std::string id = shown_path(path.stem().string());
  return works_of({id, id}, read_submission(path, Neighbours::offer), spec, Cohort::earlier);
}

}  // namespace

Gathered works_in(const Download& download, const Spec& spec, const Platform& platform) {
  return works_in_download(download, spec, platform, Cohort::present);
}

Gathered works_in(const OutputFolder& folder, const ClassResults& results, const Platform& platform) {
  return gather_each(results.students.size(), platform, [&](std::size_t at) {
    const StudentResult& result = results.students[at];
    Gathered found;
    if (result.file_stem.empty()) return found;
    Student student = result.student;
    student.name = result.shown_name();
    StoredResult stored = stored_for(folder, result);
    const auto add_stored = [&] {
      add_work(student, stored.record.sources, found, clues_in(stored.report()));
    };
    add_stored();
    for (const Candidate& candidate :
         found.works.empty() ? stored.record.candidates : std::vector<Candidate>{}) {
      stored.take(candidate);
      add_stored();
    }
    if (found.works.empty() && found.skipped.empty())
      found.skipped.push_back(
          {student.id, result.remarks.empty() ? "No program is stored." : result.remarks[0]});
    remark_on_several(found);
    if (!found.works.empty()) note_unread(student, stored.record.doubts, found);
    return found;
  });
}

void add_earlier_works(const fs::path& path, const Spec& spec, const Platform& platform, Gathered& all) {
  Gathered earlier = works_at(path, spec, platform);
  const std::string shown = visible_line(path.string(), 500);
  if (earlier.works.empty())
    throw InputError(
        shown + ": --earlier has no program to compare with" +
        (earlier.skipped.empty() ? "" : "; " + earlier.skipped[0].name + ": " + earlier.skipped[0].reason));
  const std::string name = shown_path(fs::canonical(path).filename().string());
  std::set<std::string> taken;
  for (const Work& work : all.works) taken.insert(work.id);
  std::map<std::string, int> programs;
  for (const Work& work : earlier.works) ++programs[work.id];
  for (Work& work : earlier.works) {
    if (programs[work.id] > 1) work.name = work.id += "/" + work.source.entry;
    while (taken.contains(work.id)) work.id = name + "/" + work.id;
    work.earlier = name;
    work.owner = "earlier " + work.id;
    all.works.push_back(std::move(work));
  }
  for (const SkippedEntry& entry : earlier.skipped)
    all.skipped.push_back({name + "/" + entry.name, entry.reason});
}

std::vector<Work> starter_works(const fs::path& path, const Spec& spec) {
  const Submission submission = read_submission(path, Neighbours::ignore);
  std::vector<Work> works;
  for (const Unwrapped& file : unwrap(submission, spec)) {
    const LanguageInfo* language = language_of_file(file.path);
    const std::string name = shown_path(file.path);
    if (file.problem.empty())
      works.push_back(
          {.id = name,
           .source = {
               language != nullptr ? language->id : "cpp", name, name, {{name, shown_source(file.bytes)}}}});
  }
  if (works.empty())
    throw InputError(visible_line(path.string(), 500) +
                     ": --base takes starter code, and there is no source file here" +
                     (submission.refusal.empty() ? "" : ": " + submission.refusal));
  return works;
}

}  // namespace fourcheck
