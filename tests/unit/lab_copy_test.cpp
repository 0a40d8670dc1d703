#include "package/lab_copy.hpp"

#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "fake_platform.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

class LabCopy : public testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) const {
    write_file(folder_.path() / name, text);
  }

  /// The text of every file in the copy of `lab.yaml`.
  std::string public_text(const std::string& chosen_cases = "") const {
    const Spec spec = load_lab("lab.yaml", folder_.path());
    const GradingOptions options{
        chosen_cases.empty() ? load_lab_cases(spec) : load_cases(folder_.path() / chosen_cases, spec),
        !chosen_cases.empty(), false, true};
    std::string text;
    for (const auto& [path, bytes] : copy_without_hidden_cases(*make_exercise(platform_, spec, options)))
      text += path + "\n" + bytes;
    return text;
  }

 private:
  TemporaryFolder folder_;
  FakePlatform platform_;
};

constexpr const char* k_open_and_hidden_cases = R"(
cases:
  - {rows: 7, columns: 14, moves: [13, 0, 13, 0, 13, 0, 13], name: secret, Hidden: &flag yes}  # secret
  - {rows: 7, columns: 14, moves: [13, 1, 13, 1, 13, 1, 13], hidden: *flag}
  - {rows: 7, columns: 13, moves: [12, 0, 12, 0, 12, 0, 12], hidden: false, cases: [{name: secret}]}
)";

TEST_F(LabCopy, HasNothingOfAHiddenCaseHoweverItIsWritten) {
  write("lab.yaml", "extends: connect-four\ncases: [connect-four, secret, mixed.yaml]\n");
  write("mixed.yaml", k_open_and_hidden_cases);
  write("secret/alone.yaml", "{hidden: true, rows: 7, columns: 14, moves: [13, 2, 13, 2, 13, 2, 13]}");
  write("secret/list.yaml", "- {hidden: true, rows: 7, columns: 14, moves: [13, 3, 13, 3, 13, 3, 13]}");
  const std::string text = public_text();
  EXPECT_TRUE(contains(text, "cases: [connect-four, cases-2]")) << text;
  EXPECT_TRUE(contains(text, "12")) << text;
  EXPECT_FALSE(contains(text, "14")) << text;
  EXPECT_FALSE(contains(text, "secret")) << text;
}

TEST_F(LabCopy, LeavesHiddenCasesOutOfTheChosenOnes) {
  write("lab.yaml", "extends: connect-four\n");
  write("mixed.yaml", k_open_and_hidden_cases);
  const std::string text = public_text("mixed.yaml");
  EXPECT_TRUE(contains(text, "12, 0, 12")) << text;
  EXPECT_FALSE(contains(text, "14")) << text;
}

TEST_F(LabCopy, RefusesALabWithOnlyHiddenGames) {
  write("lab.yaml", "extends: connect-four\ncases: all.yaml\ngrading: {generated_games: false}\n");
  write("all.yaml", "{hidden: true, rows: 4, columns: 4, moves: [0, 1, 0, 1, 0, 1, 0]}");
  EXPECT_THROW(public_text(), InputError);
}

}  // namespace
}  // namespace fourcheck
