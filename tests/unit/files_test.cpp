#include <gtest/gtest.h>
#include <seccomp.h>
#include <unistd.h>

#include "os/files.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// As a network file system over its quota does. Ends the process, with 3 if the write was refused.
[[noreturn]] void write_while_close_fails(const fs::path& path) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(EDQUOT), SCMP_SYS(close), 0);
  seccomp_load(filter);
  try {
    write_file(path, "new");
  } catch (const GraderError& error) {
    std::fputs(error.what(), stderr);
    ::_exit(k_exit_grader_fault);
  }
  ::_exit(k_exit_done);
}

TEST(FilesDeathTest, AFileThatFailsToCloseIsNotPublished) {
  const TemporaryFolder folder;
  const fs::path grades = folder.path() / "grades.csv";
  write_file(grades, "old");
  EXPECT_EXIT(write_while_close_fails(grades), testing::ExitedWithCode(k_exit_grader_fault),
              "cannot write .*grades.csv: Disk quota exceeded");
  EXPECT_EQ(read_file(grades, k_kilobyte), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace fourcheck
