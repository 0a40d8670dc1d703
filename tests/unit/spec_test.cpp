#include <gtest/gtest.h>

#include "lab/catalog.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

// The linker sends `operator new` through here (see CMakeLists.txt), which measures work without a clock.
extern "C" void* real_new(std::size_t size) asm("__real__Znwm");
extern "C" void* counted_new(std::size_t size) asm("__wrap__Znwm");
void* counted_new(std::size_t size) {
  ++allocations;
  return real_new(size);
}

namespace fourcheck {
namespace {

struct LabWithGroups : LabFiles {
  explicit LabWithGroups(int count) {
    for (int group = 0; group < count; ++group) text += "  group " + std::to_string(group) + ": 1\n";
  }
  std::optional<YamlNode> spec(const fs::path& path) const override { return parse_yaml(text, path); }

  std::string text = "extends: connect-four\nrubric:\n";
};

std::size_t work_to_load(int groups) {
  const std::size_t before = allocations;
  EXPECT_TRUE(resolve_lab("lab.yaml", LabWithGroups(groups), {}).has_group("group-0"));
  return allocations - before;
}

TEST(Specs, FourTimesTheKeysAreFourTimesTheWork) {
  EXPECT_LT(work_to_load(2000), 5 * work_to_load(500));
}

}  // namespace
}  // namespace fourcheck
