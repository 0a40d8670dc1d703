#include "web/pyodide_program.hpp"

#include "hosting/environment.hpp"
#include "hosting/notes.hpp"
#include "hosting/protocol.hpp"
#include "hosting/python.hpp"
#include "hosting/warm_runner.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "web/lacks.hpp"

namespace fourcheck::web {
namespace {

constexpr const char* k_source_folder = "/source";
constexpr const char* k_build_folder = "/build";
constexpr Limits k_limits_to_prepare{.cpu_seconds = 45,
                                     .memory_bytes = 512 * k_megabyte,
                                     .output_bytes = 4 * k_megabyte,
                                     .scratch_bytes = 128 * k_megabyte};
/// A lab's limits are for Linux, so a run gets them so many times over, until the program has hung once.
constexpr int k_patience = 3;
/// Of a host's time, for such a program. A job that takes longer is run again, fresh.
constexpr double k_share_after_a_hang = 0.2;
constexpr std::size_t k_most_replies = 128 * k_megabyte;

Message command(const Strings& arguments, const Limits& limits) {
  return {{{"ask", "run"},
           {"arguments", arguments},
           {"seconds", limits.cpu_seconds},
           {"memory", limits.memory_bytes},
           {"output", limits.output_bytes},
           {"scratch", limits.scratch_bytes}}};
}

struct Ended {
  Exit exit;
  std::string output;
  std::string errors;
  Files written;
  bool is_too_deep = false;
};

Ended run_command(const AskWorker& ask, const Message& request) {
  Message answer = ask(request);
  if (answer.head.contains("lacks"))
    throw_beyond_browser(visible_line(answer.head["lacks"].get<std::string>()));
  if (answer.head.contains("failure"))
    throw GraderError("The browser's Python failed: " + answer.head["failure"].get<std::string>());
  const Strings breaches = {"", "cpu", "wall", "memory", "output", "processes", "scratch"};
  const auto breach = std::ranges::find(breaches, answer.head.value("breach", "")) - breaches.begin();
  return {{static_cast<Breach>(breach), answer.head.at("status")},
          std::move(answer.files.extract("/output").mapped()),
          std::move(answer.files.extract("/errors").mapped()),
          std::move(answer.files),
          answer.head.contains("is_too_deep")};
}

std::optional<Fault> last_fault_in(const Outcome& outcome) {
  std::optional<Fault> last = outcome.fault;
  for (const Returned& call : outcome.returns) last = call.fault ? call.fault : last;
  return last;
}

Files compile(const AskWorker& ask, const Source& source, const std::string& python) {
  refuse_encoding(source.files, python, Charset::utf16);
  ask({{{"ask", "stage"}, {"folder", k_source_folder}}, source_folder(source)});
  Strings arguments = {"prepare", k_source_folder};
  std::ranges::copy(python_paths(source), std::back_inserter(arguments));
  Message request = command(arguments, k_limits_to_prepare);
  request.head["collects"] = true;
  Ended compiled = run_command(ask, request);
  if (compiled.exit.succeeded()) return std::move(compiled.written);
  if (compiled.is_too_deep) throw_beyond_browser("a very deep stack to compile");
  if (compiled.output.empty() && compiled.exit.breach == Breach::none)
    throw GraderError("The browser's Python failed: " + compiled.errors);
  throw_python_error(compiled.output + compiled.errors, source, python, compiled.exit.breach);
}

}  // namespace

PyodideProgram::PyodideProgram(AskWorker ask, const std::string& python, Source source,
                               const BuildOptions& options)
    : ask_(std::move(ask)), given_(std::move(source)), packages_(options.packages) {
  const Source plain = without_byte_order_marks(given_);
  const Files built = compile(ask_, plain, python);
  if (can_share_a_process(built)) facts_.speeds = {Speed::shared};
  facts_.observing = observing_for(built);
  facts_.toolchain = python;
  for (const auto& [path, bytes] : plain.files)
    std::ranges::copy(split_words(path, "/."), std::back_inserter(own_modules_));

  ask_({{{"ask", "stage"}, {"folder", k_build_folder}}, with_python_data(plain, built)});
  Strings arguments = {"warm", k_build_folder};
  std::ranges::copy(student_environment(plain), std::back_inserter(arguments));
  if (!options.start.empty()) arguments.push_back("FOURCHECK_START=" + options.start);
  Message request = command(arguments, k_limits_to_prepare);
  request.head["stays"] = true;
  request.files = plain.data;
  const Ended warmed = run_command(ask_, request);
  if (!warmed.exit.succeeded()) throw GraderError("The browser's Python failed: " + warmed.errors);

  // A program may catch a failed import, and do something else than it will when it is graded.
  const Strings missing = split_words(warmed.output);
  for (const std::string& name : missing) {
    if (packages_ && has(*packages_, name)) refuse_missing_module(name, packages_);
  }
  const WhyItStopped explain =
      explain_python_start(plain, built, python, options, [](const auto&, const auto&) {});
  facts_.why_it_stopped = [explain, missing, packages = packages_](const Outcome& outcome) {
    for (const std::string& name : outcome.fault ? Strings{} : missing) refuse_missing_module(name, packages);
    return explain(outcome);
  };
}

Message PyodideProgram::command_to_run(Task task, Speed speed, const Limits& limits) const {
  Message request = command({"run", join(task_environment(task, speed), " "), k_build_folder, k_source_folder,
                             given_.main_file, given_.entry},
                            limits);
  request.head["is_program"] = true;
  return request;
}

Outcome PyodideProgram::run_fresh(Task task, const Job& job) {
  const std::pair key(task, encode_request(job));
  if (const auto known = hangs_.find(key); known != hangs_.end()) return known->second;
  Message request = command_to_run(task, Speed::fresh, job.limits);
  // With no fork to make it in, a lone call runs as a sequence does.
  if (task == Task::call || !job.calls.calls.empty())
    request.head["arguments"][1].get_ref<std::string&>() += " FOURCHECK_SEQUENCE=1";
  for (const std::string& argument : arguments_of(job)) request.head["arguments"].push_back(argument);
  request.head["errors"] = job.limits.output_bytes + k_reply_notes_limit;
  if (hangs_.empty()) request.head["seconds"] = k_patience * job.limits.cpu_seconds;
  request.files["/input"] = input_of(job);

  Ended run = run_command(ask_, request);
  if (run.is_too_deep) {
    request.head["arguments"][1].get_ref<std::string&>() += " FOURCHECK_SHALLOW=1";
    throw_too_deep(last_fault_in(read_outcome("", run_command(ask_, request).errors)));
  }
  Outcome outcome = read_outcome(std::move(run.output), run.errors);
  outcome.is_fresh = true;
  outcome.exit = run.exit;
  outcome.output.resize(std::min(outcome.output.size(), job.limits.output_bytes));
  finish(job, outcome);
  if (!outcome.started)
    throw GraderError("The browser's Python failed before the program began: " + run.errors);
  if (outcome.exit.breach == Breach::cpu) hangs_[key] = outcome;
  return outcome;
}

std::string PyodideProgram::serve(Task task, std::span<const Job> batch) const {
  Limits limits = batch[0].limits;
  for (const Job& job : batch) limits.cpu_seconds = std::min(limits.cpu_seconds, seconds_in_host(job));
  if (!hangs_.empty()) limits.cpu_seconds *= k_share_after_a_hang;
  limits.memory_bytes = static_cast<std::size_t>(k_safe_share * static_cast<double>(limits.memory_bytes));
  limits.output_bytes = k_most_replies;
  Message request = command_to_run(task, Speed::shared, limits);
  request.head["is_host"] = true;
  for (const Job& job : batch) request.files["/input"] += encode_request(job);
  return run_command(ask_, request).output;
}

void PyodideProgram::finish(const Job& job, Outcome& outcome) const {
  settle_outcome(job, outcome);
  drop_observations_in(given_.provided, outcome);
  if (outcome.fault) refuse_failed_import(*outcome.fault, packages_, own_modules_);
  for (const Returned& call : outcome.returns) {
    if (call.fault) refuse_failed_import(*call.fault, packages_, own_modules_);
  }
}

std::string python_digest(const AskWorker& ask, std::string_view bytes) {
  Message request = command({"digest"}, k_limits_to_prepare);
  request.files["/input"] = bytes;
  return run_command(ask, request).output;
}

}  // namespace fourcheck::web
