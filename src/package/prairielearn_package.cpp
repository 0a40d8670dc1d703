#include <fmt/format.h>

#include "os/digest.hpp"
#include "package/autograder.hpp"
#include "package/course_folder.hpp"
#include "report/prairielearn.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_prairielearn_memory_mb = 2048;
/// Docker's own images. The first has gcc and g++ too, and none has all four languages.
constexpr const char* k_image_without_java = "python:3.13";
constexpr const char* k_image_for_java = "eclipse-temurin:21-jdk";

std::string random_uuid() {
  const std::string hex = random_hex(16);
  return fmt::format("{}-{}-4{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

Json new_question(const Spec& spec) {
  return {{"uuid", random_uuid()},
          {"title", spec.title},
          {"topic", "Labs"},
          {"type", "v3"},
          {"singleVariant", true}};
}

Json existing_question(const fs::path& file) {
  Json info = parse_json(read_text_file(file, k_megabyte));
  if (!info.is_object() || !info.value("externalGradingOptions", Json::object()).is_object())
    throw InputError(visible_line(file.string(), 500) +
                     ": this is not the JSON of a question; mend it, or delete it to get a new one");
  return info;
}

/// A question that is there keeps its UUID, which ties it to students' scores, and its other settings.
Json question_info(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  const fs::path file = folder_named(autograder.out) / "info.json";
  std::error_code error;
  Json info = fs::exists(file, error) ? existing_question(file) : new_question(spec);
  info["gradingMethod"] = "External";
  Json& options = info["externalGradingOptions"];
  if (!autograder.image.empty()) {
    options["image"] = autograder.image;
  } else if (!options["image"].is_string()) {
    const bool is_java_alone = spec.languages.size() == 1 && spec.language("java") != nullptr;
    options["image"] = is_java_alone ? k_image_for_java : k_image_without_java;
  }
  options["entrypoint"] = "/grade/tests/run.sh";
  options["timeout"] = autograder.minutes * 60;
  return info;
}

std::string image_in(const Json& info) {
  return info.at("externalGradingOptions").at("image");
}

std::string write_for_prairielearn(const Autograder& autograder) {
  const fs::path folder = folder_named(autograder.out);
  const Json info = question_info(autograder);
  Files files = core_files(autograder);
  add_fourcheck(files);
  files["run.sh"] = embedded_file("src/package/prairielearn_run.sh");
  write_core_folder(folder / "tests", std::move(files));
  write_output(folder / "info.json", json_text(info, 2) + "\n");
  if (std::error_code error; !fs::exists(folder / "question.html", error))
    write_output(folder / "question.html", embedded_file("src/package/prairielearn_question.html"));
  return fmt::format(
      "Wrote the question {}, which grades {} in the image {}.\n"
      "1. Put the folder under questions/ in your course's repository, and describe the lab in "
      "question.html.\n"
      "2. Commit it, sync the course, and submit your own solution in the question's preview.\n"
      "3. Add the question to an assessment, which sets its points.\n",
      visible_line(autograder.out, 500), autograder.exercise.spec.name, visible_line(image_in(info)));
}

Strings prairielearn_warnings(const Autograder& autograder) {
  const Spec& spec = autograder.exercise.spec;
  const std::string image = image_in(question_info(autograder));
  Strings lacking;
  if (image == k_image_without_java) lacking = python_packages(spec);
  if (image == k_image_without_java && spec.language("java") != nullptr) lacking.emplace_back("Java");
  Strings warnings;
  if (!lacking.empty()) {
    warnings.push_back(fmt::format(
        "the image {} lacks {}, so programs that need it are not graded; name another with --image", image,
        join_prose(lacking, "and")));
  }
  if (const int needed = memory_needed_mb(spec); needed > k_prairielearn_memory_mb) {
    warnings.push_back(
        fmt::format("with 'memory_mb: {}', grading may need {} MB, and PrairieLearn gives {} MB",
                    spec.limits.memory_mb, needed, k_prairielearn_memory_mb));
  }
  return warnings;
}

}  // namespace

const CoursePlatform& prairielearn_platform() {
  static const CoursePlatform platform{.name = "prairielearn",
                                       .title = "PrairieLearn",
                                       .results = &k_prairielearn_results,
                                       .default_minutes = 5,
                                       .most_minutes = 10,
                                       .write = write_for_prairielearn,
                                       .warnings = prairielearn_warnings};
  return platform;
}

}  // namespace fourcheck
