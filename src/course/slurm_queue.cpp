#include "course/slurm_queue.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr double k_seconds_a_minute = 60;

struct KnownReason {
  std::string_view start;
  std::string_view meaning;
  /// After this long, only a change to the job or to the cluster's rules would clear it.
  double hopeless_after_seconds = std::numeric_limits<double>::infinity();
};

constexpr auto k_known_reasons = std::to_array<KnownReason>({
    {"PartitionTimeLimit", "it asks for more time than its partition allows", 0},
    // Until the scheduler has been round, about once a minute, this stands in for other reasons.
    {"PartitionConfig", "it asks for more than its partition has or allows", 3 * k_seconds_a_minute},
    {"BadConstraints", "no node meets its constraints", 0},
    {"DependencyNeverSatisfied", "a job that it depends on did not end as it requires", 0},
    {"MaxMemPerLimit", "it asks for more memory than its partition allows", 0},
    {"AccountNotAllowed", "its partition does not take its account", 0},
    {"QOSNotAllowed", "its partition does not take its QOS", 0},
    {"InvalidQOS", "its QOS is not valid", 0},
    // Slurm also gives this one while its accounting database is out of reach.
    {"InvalidAccount", "Slurm does not know its account"},
    {"PartitionNodeLimit", "it asks for more nodes than its partition allows or has up"},
    {"PartitionDown", "its partition is down"},
    {"PartitionInactive", "its partition is inactive"},
    {"JobHeldUser", "it is held until 'scontrol release'"},
    {"JobHeldAdmin", "it is held until an administrator releases it"},
    {"ReqNodeNotAvail", "nodes that it needs are down, drained or reserved"},
});

std::optional<KnownReason> known_reason(std::string_view reason) {
  // There are dozens of these, such as QOSMaxWallDurationPerJobLimit and AssocMaxCpuPerJobLimit.
  if ((reason.starts_with("QOSMax") || reason.starts_with("AssocMax")) && contains(reason, "PerJob"))
    return KnownReason{reason, "it asks for more than one job may have", 0};
  for (const KnownReason& known : k_known_reasons) {
    if (reason.starts_with(known.start)) return known;
  }
  return std::nullopt;
}

std::string describe_tasks(const QueuedTasks& tasks) {
  Strings parts;
  for (const auto& [status, count] : tasks) {
    const auto& [state, reason] = status;
    const std::optional<KnownReason> known = known_reason(reason);
    const std::string why = known ? fmt::format("{}: {}", reason, known->meaning) : reason;
    parts.push_back(fmt::format("{} {}{}", count, lower(state), why.empty() ? "" : " (" + why + ")"));
  }
  return join(parts, ", ") + ".";
}

}  // namespace

QueuedTasks parse_squeue(std::string_view output, std::string_view id) {
  QueuedTasks tasks;
  for (const std::string_view line : split_lines(output)) {
    const std::vector<std::string_view> fields = split(trim(line), '|');
    if (fields.size() < 3 || fields[0] != id) continue;
    ++tasks[{visible_line(fields[1]), fields[2] == "None" ? "" : visible_line(fields[2])}];
  }
  return tasks;
}

QueueNews QueueWatch::see(const QueuedTasks& tasks, double seconds) {
  if (tasks.empty()) return {};
  const auto same_status = [](const auto& a, const auto& b) { return a.first == b.first; };
  QueueNews news;
  if (!std::ranges::equal(tasks, last_, same_status)) {
    news.change = describe_tasks(tasks);
    changed_at_ = seconds;
  }
  const auto total = [](const QueuedTasks& counts) {
    int sum = 0;
    for (const auto& entry : counts) sum += entry.second;
    return sum;
  };
  // A short task can start and end between two looks.
  const bool has_moved = total(tasks) < total(last_);
  last_ = tasks;

  const auto is_at_work = [](const auto& entry) {
    return has(Strings{"RUNNING", "CONFIGURING", "COMPLETING"}, entry.first.first);
  };
  const auto is_hopeless = [&](const auto& entry) {
    const std::optional<KnownReason> known = known_reason(entry.first.second);
    return entry.first.first == "PENDING" && known && seconds - changed_at_ >= known->hopeless_after_seconds;
  };
  if (has_moved || std::ranges::any_of(tasks, is_at_work)) {
    idle_since_ = seconds;
  } else if (std::ranges::all_of(tasks, is_hopeless)) {
    news = {"", "it cannot start, with " + describe_tasks(tasks) + " Change the --sbatch options."};
  } else if (wait_minutes_ && seconds - idle_since_ >= *wait_minutes_ * k_seconds_a_minute) {
    news.reason_to_cancel = fmt::format("none of its tasks ran within --slurm-wait {:g}, with {}",
                                        *wait_minutes_, describe_tasks(tasks));
  }
  return news;
}

}  // namespace fourcheck
