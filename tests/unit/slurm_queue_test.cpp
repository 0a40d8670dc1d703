#include "course/slurm_queue.hpp"

#include <gtest/gtest.h>

#include "util/text.hpp"

namespace fourcheck {
namespace {

QueuedTasks queued(std::string_view lines) {
  return parse_squeue(lines, "7");
}

TEST(SlurmQueue, TellsEachChangeOfStateOrReasonOnce) {
  QueueWatch watch(std::nullopt);
  EXPECT_EQ(
      watch.see(queued("CLUSTER: a\n7|PENDING|Priority\n7|PENDING|Priority\n70|RUNNING|None\n"), 0).change,
      "2 pending (Priority).");
  const QueueNews later = watch.see(queued("7|PENDING|Priority\n7|PENDING|Priority\n"), 1e9);
  EXPECT_EQ(later.change + later.reason_to_cancel, "");
  EXPECT_EQ(watch.see(queued("7|RUNNING|None\n7|PENDING|PartitionDown\n"), 1e9).change,
            "1 pending (PartitionDown: its partition is down), 1 running.");
}

TEST(SlurmQueue, GivesUpOnlyOnAReasonThatCannotClear) {
  const auto verdict = [](const std::string& reason) {
    return QueueWatch(std::nullopt).see(queued("7|PENDING|" + reason), 0).reason_to_cancel;
  };
  for (const char* reason :
       {"PartitionTimeLimit", "BadConstraints", "DependencyNeverSatisfied", "QOSMaxCpuPerJobLimit"})
    EXPECT_TRUE(contains(verdict(reason), reason));
  for (const char* reason : {"None", "Dependency", "JobHeldAdmin", "PartitionNodeLimit",
                             "QOSMaxJobsPerUserLimit", "ReqNodeNotAvail, UnavailableNodes:n[1-2]"})
    EXPECT_EQ(verdict(reason), "");
  QueueWatch watch(std::nullopt);
  EXPECT_EQ(watch.see(queued("7|PENDING|PartitionConfig"), 500).reason_to_cancel, "");
  EXPECT_NE(watch.see(queued("7|PENDING|PartitionConfig"), 680).reason_to_cancel, "");
}

TEST(SlurmQueue, TheWaitCountsOnlyTimeInWhichNothingRuns) {
  QueueWatch watch(2);
  const std::string waits = "7|PENDING|Resources\n";
  EXPECT_EQ(watch.see(queued(waits + waits + waits), 119).reason_to_cancel, "");
  EXPECT_EQ(watch.see(queued(waits + waits + "7|RUNNING|None\n"), 900).reason_to_cancel, "");
  EXPECT_EQ(watch.see(queued(waits), 2000).reason_to_cancel, "");
  EXPECT_EQ(watch.see(queued(waits), 2119).reason_to_cancel, "");
  EXPECT_TRUE(contains(watch.see(queued(waits), 2120).reason_to_cancel,
                       "--slurm-wait 2, with 1 pending (Resources)"));
}

}  // namespace
}  // namespace fourcheck
