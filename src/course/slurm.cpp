// Each shard is graded into a folder of its own under OUT/shards/, which the nodes must share with this
// machine. Whether a shard succeeded is read from that folder, so Slurm needs no accounting database.
#include "course/slurm.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <chrono>

#include "course/progress.hpp"
#include "course/slurm_job.hpp"
#include "os/signals.hpp"
#include "os/terminal.hpp"
#include "reference/dialogue.hpp"
#include "sandbox/process.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_first_pause_ms = 500;
/// Clusters ask their users not to query the controller often.
constexpr int k_longest_pause_ms = 30'000;
constexpr std::size_t k_log_lines_shown = 3;

class ArrayRun {
 public:
  ArrayRun(const OutputFolder& folder, const SlurmOptions& options)
      : folder_(folder),
        options_(options),
        root_(fs::absolute(folder.path()) / "shards"),
        logs_(fs::absolute(folder.path()) / "logs") {}

  fs::path path_of(int shard) const { return root_ / std::to_string(shard); }

  /// Hands each shard the results that are already known, so that it regrades only what changed.
  void seed(const Download& download) const {
    for (int index = 1; index <= options_.shards; ++index) {
      const OutputFolder shard(path_of(index), OutputFolder::Access::write);
      for (const HandIn& hand_in : download.hand_ins()) {
        if (!Shard{index, options_.shards}.holds(hand_in.student.id)) continue;
        const std::string stem = OutputFolder::stem_for(hand_in.student.id);
        const std::optional<StoredResult> known = folder_.load(stem);
        if (!known || !known->report_text) continue;
        // What an interrupted run left in the shard is newer, unless the attempt says otherwise.
        const std::optional<StoredResult> left = shard.load(stem);
        if (!left || !left->report_text || is_later_attempt(known->record.student, left->record.student))
          shard.save(known->record, *known->report_text);
      }
    }
  }

  void run(const std::set<int>& shards) const {
    for (const int index : shards) OutputFolder(path_of(index), OutputFolder::Access::write).forget_state();
    write_file(root_ / "task.sh", embedded_file("src/course/slurm_task.sh"));
    fs::create_directories(logs_);
    SignalPipe signals({SIGINT, SIGTERM});
    SlurmJob job(sbatch_arguments(shards));
    tell("Submitted {} as Slurm job {}.\n", count_of(shards.size(), "shard"), job.id());

    Progress progress("Shards", shards.size());
    QueueWatch watch(options_.wait_minutes);
    const auto submitted = std::chrono::steady_clock::now();
    std::size_t done = 0;
    for (int pause = k_first_pause_ms; !job.has_ended();
         pause = std::min(pause * 5 / 4, k_longest_pause_ms)) {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - submitted;
      const QueueNews news = watch.see(job.tasks(), elapsed.count());
      if (!news.change.empty()) tell("Slurm job {}: {}\n", job.id(), news.change);
      if (!news.reason_to_cancel.empty()) {
        job.cancel();
        throw GraderError("Slurm job " + job.id() + " was cancelled: " + news.reason_to_cancel);
      }
      pollfd interrupt{signals.descriptor(), POLLIN, 0};
      ::poll(&interrupt, 1, pause);
      if (const int signal = signals.take()) {
        job.cancel();
        signals.deliver(signal);
        throw GraderError("stopped; Slurm job " + job.id() + " was cancelled");
      }
      const std::size_t finished =
          std::ranges::count_if(shards, [&](int index) { return is_finished(index); });
      if (finished > done) progress.advance(finished - std::exchange(done, finished));
    }
  }

  /// Reads without the lock, which a running task holds.
  bool is_finished(int shard) const {
    try {
      const auto state =
          parse_folder_state(read_if_present(path_of(shard) / "state" / "folder.json").value_or(""));
      return state && state->shard_count == options_.shards && state->finished_shards.contains(shard);
    } catch (const LaterFormat&) {
      return false;
    }
  }

  /// Another node may have the compiler or the disk space that this one lacked.
  bool has_grader_error(int shard) const {
    const OutputFolder folder(path_of(shard), OutputFolder::Access::read);
    const Strings stems = folder.stems();
    return std::ranges::any_of(stems, [&](const std::string& stem) {
      return folder.load(stem).value_or(StoredResult{}).report().verdict == Verdict::grader_error;
    });
  }

  [[noreturn]] void fail(const std::set<int>& unfinished) const {
    const fs::path log = logs_ / fmt::format("shard-{}.log", *unfinished.begin());
    const std::string text = read_if_present(log).value_or("");
    const std::vector<std::string_view> lines = split_lines(trim(text));
    std::string message = describe_shards(unfinished, options_.shards) + " did not finish.\n";
    if (lines.empty())
      throw GraderError(
          message +
          "There is no log. The nodes must see fourcheck, the download and --out at the same paths as here.");
    message += visible_line(log.string(), 500) + " ends:";
    for (auto line = lines.end() - std::min(lines.size(), k_log_lines_shown); line != lines.end(); ++line)
      message += "\n  " + visible_line(*line, 500);
    throw GraderError(message);
  }

  void clean_up() const { remove_tree(root_); }

 private:
  Strings sbatch_arguments(const std::set<int>& shards) const {
    Strings indexes;
    for (const int index : shards) indexes.push_back(std::to_string(index));
    const std::string log_folder = reference::fill_in(logs_.string(), "%", "%%");

    Strings arguments = {"--job-name=fourcheck", "--output=" + log_folder + "/shard-%a.log",
                         "--open-mode=append"};
    arguments.insert(arguments.end(), options_.sbatch_options.begin(), options_.sbatch_options.end());
    arguments.insert(
        arguments.end(),
        {"--array=" + join(indexes, ","), root_ / "task.sh", root_, std::to_string(options_.shards),
         options_.jobs ? std::to_string(*options_.jobs) : "slurm", own_command(), "grade"});
    arguments.insert(arguments.end(), options_.grade_arguments.begin(), options_.grade_arguments.end());
    return arguments;
  }

  const OutputFolder& folder_;
  const SlurmOptions& options_;
  fs::path root_;
  fs::path logs_;
};

}  // namespace

FolderState grade_on_slurm(const OutputFolder& folder, const Download& download,
                           const SlurmOptions& options) {
  const ArrayRun array(folder, options);
  array.seed(download);
  std::set<int> pending = missing_shards({}, options.shards);
  for (int round = 0; round <= options.retries && !pending.empty(); ++round) {
    if (round > 0) tell("Trying {} again.\n", describe_shards(pending, options.shards));
    array.run(pending);
    std::erase_if(pending,
                  [&](int shard) { return array.is_finished(shard) && !array.has_grader_error(shard); });
  }
  std::erase_if(pending, [&](int shard) { return array.is_finished(shard); });
  if (!pending.empty()) array.fail(pending);

  std::vector<fs::path> paths;
  for (int shard = 1; shard <= options.shards; ++shard) paths.push_back(array.path_of(shard));
  FolderState merged = ShardSet(paths, folder.path()).copy_to(folder);
  array.clean_up();
  return merged;
}

}  // namespace fourcheck
