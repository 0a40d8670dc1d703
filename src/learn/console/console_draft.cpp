#include "learn/console/console_draft.hpp"

#include <fmt/format.h>

#include "intake/submission.hpp"
#include "learn/console/explore.hpp"
#include "learn/console/guess_arguments.hpp"
#include "learn/console/guess_calls.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr const char* k_solution_folder = "solution/";
constexpr const char* k_data_folder = "provided/";
constexpr std::size_t k_most_data_files = 24;

/// A key with its lines. Unless the lab plainly needs them, they are comments, and `choice` is marked.
std::string suggestion(const std::string& about, const std::string& key, const Strings& lines, bool is_needed,
                       Draft& draft, const std::string& choice) {
  if (lines.empty()) return "";
  const std::string start = is_needed ? "" : "# ";
  std::string text = "\n" + yaml_comment(about) + (is_needed ? "" : draft.mark(choice)) + start + key + ":\n";
  for (const std::string& line : lines) text += fmt::format("{}  {}\n", start, line);
  return text;
}

std::string answers_section(const Exploration& found, Draft& draft) {
  std::string text;
  for (const std::string& doubt : found.doubts) text += "\n" + draft.mark(doubt);
  if (found.answers.empty()) return text;
  text +=
      "\n" +
      yaml_comment(
          "What may be typed at each prompt, by a part of its text. The ranges are guesses, so narrow them "
          "to what the handout promises. 'bad' lists answers that it refuses, and 'last' ends its loop.") +
      "answers:\n";
  for (const auto& [key, domain] : found.answers) {
    const std::string prompt = key.empty() ? "The read with no prompt" : "The prompt " + quote(key);
    if (!domain.doubt.empty()) text += draft.mark(prompt + ": " + domain.doubt, 2);
    text += fmt::format("  {}: {}\n", yaml_string(key), domain.yaml());
  }
  return text;
}

bool names(const Source& source, const std::string& text) {
  return !text.empty() &&
         std::ranges::any_of(source.files, [&](const auto& file) { return contains(file.second, text); });
}

/// Students' programs can read a lab's data, so a copy of the solution under any name is none.
bool holds_its_code(const Source& source, std::string_view bytes) {
  return std::ranges::any_of(source.files, [&](const auto& file) {
    const std::vector<std::string_view> lines = split_lines(file.second);
    return std::ranges::any_of(lines, [&](std::string_view line) {
      return trim(line).size() > 12 && contains(line, "(") && contains(bytes, trim(line));
    });
  });
}

/// Its source may name a data file, its folder or its ending, or only ask for its name.
void add_likely_data(const Files& beside, Source& source) {
  Files candidates = std::exchange(source.data, {});
  const fs::path folder = fs::path(source.entry).parent_path();
  for (const auto& [path, bytes] : beside)
    candidates.emplace(fs::path(path).lexically_relative(folder).string(), bytes);
  for (const auto& [name, bytes] : candidates) {
    const fs::path path = name;
    const std::string parent = path.parent_path().string();
    const bool is_likely =
        names(source, name) || is_useful_file(name) || mentions(parent, {"test", "data", "file"});
    const bool is_code = could_be_source(name) || is_header_file(name) || holds_its_code(source, bytes) ||
                         mentions(path.extension().string(), {".pyc", ".class", ".jar", ".zip"});
    if (is_likely && !is_code && !name.starts_with("..") &&
        (names(source, name) || source.data.size() < k_most_data_files))
      source.data.emplace(name, bytes);
  }
}

/// Naming a file brings only the sources beside it that it refers to.
bool is_found_by_its_name(const Source& source) {
  const auto is_beside_it = [&](const auto& file) {
    return fs::path(file.first).parent_path() == fs::path(source.entry).parent_path();
  };
  return source.files.size() == 1 ||
         (source.language == "python" && std::ranges::all_of(source.files, is_beside_it));
}

/// Data files that its source names or that an answer does. Other files beside it are none of the lab's.
Files data_in_use(const Source& source, const Exploration& found) {
  Files used;
  for (const auto& [name, bytes] : source.data) {
    bool is_used = names(source, name);
    for (const auto& [key, domain] : found.answers) is_used = is_used || has(domain.options, name);
    if (is_used) used.emplace(name, bytes);
  }
  return used;
}

std::string provided_section(const Source& source, const Files& data, Draft& draft) {
  Strings lines;
  for (const auto& [name, bytes] : data) {
    draft.files[k_data_folder + name] = bytes;
    add_new(lines, {"- " + yaml_string(k_data_folder +
                                       name.substr(0, std::min(name.find('/'), name.size() - 1) + 1))});
  }
  const std::string choice =
      "Under 'provided', uncomment those of the solution's other files that you hand out.";
  for (const auto& [path, bytes] : source.files) {
    if (path == source.entry || path == source.main_file) continue;
    if (!data.empty() && !has(draft.doubts, choice)) lines.emplace_back(trim(draft.mark(choice)));
    lines.push_back((data.empty() ? "- " : "# - ") + yaml_string(k_solution_folder + path));
  }
  return suggestion("Files that are put beside every program, in place of its own. Students can read them.",
                    "provided", lines, !data.empty(), draft, choice);
}

}  // namespace

Draft draft_console_lab(const Platform& platform, Source source, const Files& beside, Deadline deadline) {
  add_likely_data(beside, source);
  const std::unique_ptr<Built> built = platform.build(source, {.runs_past_undefined = true});
  const Built& program = *built;
  const Outline outline = outline_of(source);
  Conversation conversation(program, deadline);
  const Talk& opening = conversation.say({});
  const std::vector<ArgumentForm> forms = guess_arguments(conversation, outline);
  const bool needs_arguments = !forms.empty() && !opening.asks();
  if (opening.failed() && !needs_arguments)
    throw InputError("it " + opening.trouble + " before it asks for anything");
  const Exploration found =
      explore(conversation, source, outline, needs_arguments ? forms.back().example : Strings{});
  const CallGuesses calls = guess_calls(program, source, outline, conversation.job());
  const bool needs_calls = found.answers.empty() && !needs_arguments;
  if (needs_calls && calls.functions.empty() && calls.classes.empty() && trim(opening.said[0]).empty())
    throw InputError("it reads nothing, prints nothing and has no function that could be called");

  Draft draft;
  draft.summary = "the start of a console lab with " + count_of(std::ssize(found.answers), "prompt");
  Strings form_lines;
  for (const ArgumentForm& form : forms) form_lines.push_back("- " + form.yaml);
  draft.yaml =
      yaml_comment("The reference: students' programs must print what it prints. Never hand it out.") +
      "solution: " + yaml_string(k_solution_folder + (is_found_by_its_name(source) ? source.entry : "")) +
      "\n";
  if (const std::string texts = join(outline.texts, "\n");
      mentions(texts, {"column"}) && mentions(texts, {"wins", "won", "winner"})) {
    draft.yaml += "\n" + draft.mark(
                             "It reads like a board game, but no game's spec fits it. That needs two people "
                             "who type column numbers in turn, chips of one character that stack upward, and "
                             "rows that are alike but for a number. So this lab only compares output.");
  }
  draft.yaml += answers_section(found, draft);
  draft.yaml +=
      suggestion("Command lines, each a list of words and domains.", "arguments", form_lines, needs_arguments,
                 draft, "It also takes a command line. Uncomment 'arguments' if the handout asks for that.");
  if (outline.takes_arguments && forms.empty())
    draft.yaml +=
        "\n" + draft.mark("It looks at its command line, but took none that was tried. Add 'arguments'.");
  draft.yaml += provided_section(source, data_in_use(source, found), draft);
  draft.yaml += suggestion("Functions that students must write, with a domain for each argument.",
                           "functions", calls.functions, needs_calls, draft,
                           "Under 'functions', uncomment those that the handout names.");
  draft.yaml += suggestion(
      "Classes that students must write, with the arguments of the constructor and of each method.",
      "classes", calls.classes, needs_calls, draft, "Under 'classes', uncomment what the handout names.");
  if (!calls.left_out.empty())
    draft.yaml +=
        "\n" + yaml_comment("No arguments were found for " + join_prose(calls.left_out, "and") + ".");
  for (const auto& [path, bytes] : source.files) draft.files[k_solution_folder + path] = bytes;
  return draft;
}

}  // namespace fourcheck::learn
