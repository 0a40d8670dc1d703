#include "lms/attempts.hpp"

#include <fmt/format.h>

#include "intake/source.hpp"
#include "lab/languages.hpp"
#include "lms/archive.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string last_part(const std::string& path) {
  return path.substr(path.rfind('/') + 1);
}

/// One upload may be a zip of a folder and the next a loose file.
Files without_wrappers(const Files& files) {
  if (files.empty()) return {};
  const std::string& first = files.begin()->first;
  const std::string shared(first.begin(), std::ranges::mismatch(first, files.rbegin()->first).in1);
  Files bare;
  for (const auto& [path, bytes] : files) bare[path.substr(shared.rfind('/') + 1)] = bytes;
  return bare;
}

bool has_file_called(const Files& files, const std::string& name) {
  return std::ranges::any_of(files, [&](const auto& file) { return last_part(file.first) == name; });
}

bool is_needed_by(const std::string& path, const Files& files) {
  const std::string name = last_part(path);
  const auto is_its_header = [&](const auto& file) {
    return is_header_file(file.first) && stem_of(file.first) == stem_of(path);
  };
  return is_referred_to(name, files) ||
         (language_of_file(name) != nullptr && std::ranges::any_of(files, is_its_header));
}

class Combiner {
 public:
  Combiner(const Submission& latest, const Spec& spec)
      : spec_(spec), combined_{latest}, work_{.files = without_wrappers(latest.files)} {
    for (const auto& file : work_.files) origins_[file.first] = 0;
  }

  void add_earlier(std::size_t attempt, const Submission& earlier) {
    Files offered = without_wrappers(earlier.files);
    std::erase_if(offered,
                  [&](const auto& file) { return has_file_called(work_.files, last_part(file.first)); });
    Submission all = work_;
    all.files.insert(offered.begin(), offered.end());
    const SourceChoice later = choose_source(work_, spec_);
    const SourceChoice whole = choose_source(all, spec_);

    if (!later.source && !later.needs_review) {
      if (!earlier.refusal.empty())
        doubt("The latest upload holds no program, and an earlier one cannot be read: " + earlier.refusal +
              ".");
      if (whole.source || whole.needs_review) take(attempt, offered);
    } else if (whole.source && offered.contains(whole.source->entry) && is_all_part_of(*whole.source)) {
      take(attempt, offered);
    } else {
      take_what_is_needed(attempt, offered);
      const bool is_named_right = later.source && is_lab_file(spec_, last_part(later.source->entry));
      const Strings rivals = programs_in(all, spec_);
      const auto rival =
          std::ranges::find_if(rivals, [&](const auto& path) { return !origins_.contains(path); });
      if (later.source && !is_named_right && rival != rivals.end() &&
          (!whole.source || whole.source->entry == *rival))
        doubt(fmt::format(
            "An earlier upload held {}, and a later one {}, which was graded. Either may be the program.",
            visible_line(*rival), visible_line(later.source->entry)));
    }
    if (combined_.used.contains(attempt)) note_what_is_left(attempt, earlier);
  }

  CombinedAttempts finish(const Submission& latest) {
    if (combined_.used.size() == 1) return std::move(combined_);
    combined_.submission.files = work_.files;
    const SourceChoice choice = choose_source(work_, spec_);
    if (!choice.source) return std::move(combined_);
    combined_.timed_by = *combined_.used.rbegin();
    for (const auto& file : choice.source->own_files()) {
      if (origins_.contains(file.first))
        combined_.timed_by = std::min(combined_.timed_by, origins_[file.first]);
    }
    // Such as the same program as a notebook or a PDF.
    const std::string entry = last_part(choice.source->entry);
    for (const std::string& unread : combined_.timed_by > 0 ? latest.passed_over : Strings{}) {
      if (contains(unread, std::string(stem_of(entry)) + "."))
        doubt(fmt::format("An earlier upload's {} was graded, but the latest holds {}.", visible_line(entry),
                          unread));
    }
    return std::move(combined_);
  }

 private:
  bool is_all_part_of(const Source& program) const {
    return std::ranges::all_of(programs_in(work_, spec_),
                               [&](const std::string& path) { return program.files.contains(path); });
  }

  void take(std::size_t attempt, const Files& files) {
    for (const auto& [path, bytes] : files) {
      work_.files[path] = bytes;
      origins_[path] = attempt;
      combined_.used.insert(attempt);
    }
  }

  /// An old file that nothing asks for could only break the build.
  void take_what_is_needed(std::size_t attempt, Files offered) {
    for (auto file = offered.begin(); file != offered.end();) {
      if (is_needed_by(file->first, work_.files)) {
        take(attempt, {*file});
        offered.erase(file);
        file = offered.begin();
      } else {
        ++file;
      }
    }
  }

  void note_what_is_left(std::size_t attempt, const Submission& earlier) {
    Submission& submission = combined_.submission;
    for (const auto& file : without_wrappers(earlier.files)) {
      if (!origins_.contains(file.first) || origins_[file.first] != attempt)
        submission.passed_over.push_back(visible_line(file.first) + " (replaced by a later upload)");
    }
    submission.passed_over.insert(submission.passed_over.end(), earlier.passed_over.begin(),
                                  earlier.passed_over.end());
    submission.doubts.insert(submission.doubts.end(), earlier.doubts.begin(), earlier.doubts.end());
  }

  void doubt(const std::string& text) {
    if (!has(combined_.doubts, text)) combined_.doubts.push_back(text);
  }

  const Spec& spec_;
  CombinedAttempts combined_;
  Submission work_;
  std::map<std::string, std::size_t> origins_;  ///< The attempt that each of `work_`'s files is from.
};

}  // namespace

CombinedAttempts combine_attempts(std::vector<Submission> attempts, const Spec& spec) {
  // What cannot be read may be a whole new program, and goes to a person as it is.
  if (attempts.size() == 1 || !attempts[0].refusal.empty()) return {std::move(attempts[0])};
  Combiner combiner(attempts[0], spec);
  for (std::size_t at = 1; at < attempts.size(); ++at) combiner.add_earlier(at, attempts[at]);
  return combiner.finish(attempts[0]);
}

bool is_referred_to(const std::string& name, const Files& files) {
  const std::string stem(stem_of(name));
  return std::ranges::any_of(files, [&](const auto& file) {
    const LanguageInfo* language = language_of_file(file.first);
    const bool names_modules = language != nullptr && (language->id == "python" || language->id == "java");
    if (names_modules && language == language_of_file(name))
      return has(identifiers_in(bare_code(decode(file.second).text, language->id)), stem);
    return contains(file.second, "\"" + name + "\"") || contains(file.second, "'" + name + "'");
  });
}

bool is_lab_file(const Spec& spec, const std::string& name) {
  return std::ranges::any_of(spec.languages,
                             [&](const LanguageSpec& language) { return has(language.files, name); });
}

}  // namespace fourcheck
