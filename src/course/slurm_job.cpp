#include "course/slurm_job.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <memory>

#include "lms/names.hpp"
#include "sandbox/process.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// A busy controller times out now and then.
constexpr int k_most_failed_queries = 10;

struct Reply {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

/// Not through `Process`: sbatch hands its own resource limits down to the job.
Reply ask(Strings command) {
  const Descriptor output = memory_file();
  const Descriptor errors = memory_file();
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owner(
      &actions, ::posix_spawn_file_actions_destroy);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, errors.get(), STDERR_FILENO);
  std::vector<char*> arguments;
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);

  // squeue's own variables could hide the job from it, by partition or by state.
  std::vector<char*> environment;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("SQUEUE_")) environment.push_back(*variable);
  }
  environment.push_back(nullptr);

  pid_t child = 0;
  if (const int error =
          ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environment.data()))
    return {false, "", command[0] + ": " + std::generic_category().message(error)};
  int status = -1;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return {status == 0, read_memory_file(output), read_memory_file(errors)};
}

}  // namespace

void require_slurm() {
  for (const std::string tool : {"sbatch", "squeue", "scancel"}) {
    if (!find_program(tool))
      throw GraderError("--slurm needs " + tool +
                        "; run it on a cluster's login node (the Debian package is slurm-client)");
  }
}

SlurmJob::SlurmJob(const Strings& arguments) {
  Strings sbatch = {"sbatch", "--parsable"};
  sbatch.insert(sbatch.end(), arguments.begin(), arguments.end());
  const Reply reply = ask(sbatch);
  // "id" or "id;cluster", after any banner that the site prints.
  const std::vector<std::string_view> lines = split_lines(trim(reply.output));
  const Strings fields = lines.empty() ? Strings{} : split_words(lines.back(), ";");
  if (!reply.succeeded || fields.empty() || !is_number(fields[0]))
    throw GraderError("Slurm did not take the job:\n" + visible(trim(reply.errors + reply.output)));
  id_ = fields[0];
  if (fields.size() > 1) cluster_ = fields[1];
}

SlurmJob::~SlurmJob() {
  try {
    cancel();
  } catch (const std::exception&) {
    // The job then runs on; its results are kept and the next run picks them up.
  }
}

Strings SlurmJob::on_its_cluster(Strings command) const {
  if (!cluster_.empty()) command.insert(command.begin() + 1, "--clusters=" + cluster_);
  return command;
}

bool SlurmJob::has_ended() {
  const Reply reply =
      ask(on_its_cluster({"squeue", "--noheader", "--all", "--array", k_squeue_format, "--jobs=" + id_}));
  if (reply.succeeded || contains(reply.errors, "Invalid job id")) {
    failed_queries_ = 0;
    tasks_ = parse_squeue(reply.output, id_);
    return ended_ = tasks_.empty();
  }
  if (++failed_queries_ >= k_most_failed_queries)
    throw GraderError("squeue keeps failing:\n" + visible(trim(reply.errors)));
  return false;
}

void SlurmJob::cancel() {
  if (!std::exchange(ended_, true)) ask(on_its_cluster({"scancel", id_}));
}

}  // namespace fourcheck
