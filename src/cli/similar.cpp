#include <unistd.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/download_arguments.hpp"
#include "cli/grading_arguments.hpp"
#include "course/policy.hpp"
#include "course/publish.hpp"
#include "course/similar/comparison.hpp"
#include "disk/labs.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct SimilarArguments {
  std::string path;
  GradingArguments grading;
  DownloadOptions download;
  Strings bases;
  Strings earlier;
  std::string json;
  std::string html;
};

void check_similar_usage(const SimilarArguments& arguments) {
  check_download_flags(arguments.download);
  if (!arguments.json.empty() && arguments.json == arguments.html)
    throw InputError("--json and --html cannot both go to " + quote(arguments.json));
  for (const std::string& output : {arguments.json, arguments.html}) {
    if (could_be_source(output))
      throw InputError(visible_line(output, 500) +
                       ": the output would overwrite a source file; give another name");
  }
  std::error_code error;
  for (const std::string& earlier : arguments.earlier) {
    if (fs::equivalent(earlier, arguments.path, error))
      throw InputError(visible_line(earlier, 500) + ": --earlier is the class itself");
  }
  for (const Strings& inputs : {Strings{arguments.path}, arguments.bases, arguments.earlier}) {
    for (const std::string& input : inputs) {
      if (fs::equivalent(input, arguments.json, error) || fs::equivalent(input, arguments.html, error))
        throw InputError(visible_line(input, 500) +
                         ": the output would overwrite this input; give another name");
    }
  }
}

/// A lab only says which file is the program, and which functions count uncalled. Any built-in one will do.
Spec any_built_in_lab() {
  Spec any{.name = "any", .title = "Submissions", .lab = {}};
  for (const std::string& name : built_in_lab_names()) {
    for (const LanguageSpec& language : load_lab(name).languages) {
      if (any.language(language.language) == nullptr) any.languages.push_back({language.language});
      LanguageSpec& own = *std::ranges::find(any.languages, language.language, &LanguageSpec::language);
      own.files.insert(own.files.end(), language.files.begin(), language.files.end());
      own.functions.insert(own.functions.end(), language.functions.begin(), language.functions.end());
    }
  }
  return any;
}

/// Starter code or earlier work that is kept among the submissions is no student.
void leave_out_other_inputs(const SimilarArguments& arguments, const Download& download, Gathered& gathered) {
  for (const Strings& inputs : {arguments.bases, arguments.earlier}) {
    for (const HandIn& hand_in : inputs.empty() ? std::span<const HandIn>() : download.hand_ins()) {
      const auto is_its = [&](const std::string& input) {
        std::error_code error;
        return hand_in.parts.size() == 1 && fs::equivalent(input, hand_in.parts[0].key, error);
      };
      if (std::ranges::none_of(inputs, is_its)) continue;
      std::erase_if(gathered.works, [&](const Work& work) { return work.id == hand_in.student.id; });
      std::erase_if(gathered.skipped,
                    [&](const SkippedEntry& entry) { return entry.name == hand_in.student.id; });
    }
  }
}

ClassComparison compare_with_the_rest(const SimilarArguments& arguments, Gathered gathered, const Spec& spec,
                                      const LinuxPlatform& platform) {
  std::vector<Work> starters;
  for (const std::string& base : arguments.bases)
    std::ranges::move(starter_works(base, spec), std::back_inserter(starters));
  std::set<fs::path> seen;
  for (const std::string& earlier : arguments.earlier) {
    if (seen.insert(fs::weakly_canonical(earlier)).second)
      add_earlier_works(earlier, spec, platform, gathered);
  }
  ClassComparison comparison = compare_class(std::move(gathered), std::move(starters), spec, platform);
  for (const std::string& base : arguments.bases)
    comparison.options.push_back("--base " + visible_line(base));
  for (const std::string& earlier : arguments.earlier)
    comparison.options.push_back("--earlier " + visible_line(earlier));
  return comparison;
}

/// `page` is where an output folder keeps it, if there is one.
void report_comparison(const SimilarArguments& arguments, const ClassComparison& comparison,
                       const ClassResults& results, const fs::path& page) {
  if (!arguments.json.empty())
    write_output(arguments.json, comparison_to_json(comparison, results.dismissals));
  if (!arguments.html.empty())
    write_output(arguments.html,
                 similarity_page(*results.comparison, results.dismissals, {}, PageUse::alone));
  std::FILE* stream = arguments.json == "-" || arguments.html == "-" ? stderr : stdout;
  tell_on(stream, "{}", comparison_to_text(comparison, results.dismissals));
  if (const std::string shown = arguments.html.empty() ? page.string() : arguments.html; !shown.empty()) {
    if (shown != "-") tell_on(stream, "Side by side: {}\n", visible_line(shown, 500));
  } else if (!comparison.clusters.empty()) {
    tell_on(stream, "To see them side by side, add --html similar.html.\n");
  }
}

void compare_download(const SimilarArguments& arguments, const LinuxPlatform& platform) {
  const Spec spec = arguments.grading.lab.empty() ? any_built_in_lab() : load_lab(arguments.grading.lab);
  const Download download(arguments.path, spec, arguments.download);
  Gathered gathered = works_in(download, spec, platform);
  leave_out_other_inputs(arguments, download, gathered);
  const ClassComparison comparison = compare_with_the_rest(arguments, std::move(gathered), spec, platform);
  ClassResults ungraded;
  if (!arguments.html.empty())
    ungraded.comparison = StoredComparison::read(comparison_to_store(comparison, {}));
  report_comparison(arguments, comparison, ungraded, {});
}

void compare_output_folder(const SimilarArguments& arguments, const LinuxPlatform& platform) {
  const bool can_keep = ::access((fs::path(arguments.path) / k_output_marker).c_str(), W_OK) == 0;
  const OutputFolder folder(arguments.path,
                            can_keep ? OutputFolder::Access::write : OutputFolder::Access::read);
  const FolderState state = folder.finished_state();
  const Spec spec = stored_spec(folder, state);
  const Policy policy = load_policy(folder, spec, state.late);
  ClassResults results = load_class(folder, state, spec, policy.ledger, platform.workers());
  policy.apply(results);
  const ClassComparison comparison =
      compare_with_the_rest(arguments, works_in(folder, results, platform),
                            arguments.grading.lab.empty() ? spec : load_lab(arguments.grading.lab), platform);
  for (const std::string& option : results.comparison ? results.comparison->options : Strings{}) {
    if (!has(comparison.options, option))
      tell("fourcheck: the last comparison had {}, and this one has not\n", option);
  }
  results.comparison = StoredComparison::read(comparison_to_store(comparison, results));
  if (can_keep) {
    write_file(folder.comparison_path(), results.comparison->text);
    write_staff_pages(folder, spec, results);
  }
  report_comparison(arguments, comparison, results, can_keep ? folder.similarity_page_path() : "");
}

int similar(const SimilarArguments& arguments) {
  check_similar_usage(arguments);
  const LinuxPlatform platform = arguments.grading.platform();
  OutputFolder::is_one(arguments.path) ? compare_output_folder(arguments, platform)
                                       : compare_download(arguments, platform);
  return k_exit_done;
}

}  // namespace

void add_similar_command(Command& root) {
  auto arguments = std::make_shared<SimilarArguments>();
  Command command = root.subcommand(
      "similar", "Find programs in a class that are alike, however they are named or laid out");
  command.text("submissions", "DIR|ARCHIVE", arguments->path,
               "What 'grade' takes, or the folder that it wrote", Command::Need::required);
  command.text("--lab", "NAME|FILE", arguments->grading.lab,
               "Says which file is the program (default: the folder's lab, or any built-in one)");
  command.texts("--base", "PATH", arguments->bases, "Starter code, which does not count; may be repeated");
  command.texts("--earlier", "PATH", arguments->earlier,
                "A past term or public solutions, to compare with too; may be repeated");
  command.text("--json", "FILE|-", arguments->json, "Write the pairs as JSON");
  command.text("--html", "FILE", arguments->html, "Write a page that shows them side by side");
  declare_download_flags(command, arguments->download);
  command.integer("--jobs,-j", arguments->grading.jobs, 1, k_most_jobs,
                  "Programs to read at once (default: one for each processor)");
  command.footer("Example: fourcheck similar results --base starter.py --earlier last-term");
  command.on_run([arguments] { return similar(*arguments); });
}

}  // namespace fourcheck
