#include "package/renamed_handin.hpp"

#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "package/archives.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_python_handin = "def main():\n    print(input())\n";
constexpr const char* k_c_handin = "#include <stdio.h>\nint main() { return 0; }\n";

/// Each reading's files, or else why it has none.
std::string handin_read_as(const std::string& name, const std::string& bytes,
                           const Spec& spec = load_lab("connect-four")) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, bytes);
  Strings readings;
  for (const Submission& reading : readings_of_handin(folder.path(), spec)) {
    for (const auto& [path, content] : reading.files) readings.push_back(path);
    if (!reading.refusal.empty()) readings.emplace_back("refused");
  }
  return join(readings, " ");
}

TEST(RenamedHandin, GetsTheLabsNameForItsLanguage) {
  for (const char* name : {"handin", "handin.c", "handin.tgz", "connect_four.py"}) {
    EXPECT_EQ(handin_read_as(name, k_python_handin), "connect_four.py");
    EXPECT_EQ(handin_read_as(name, "public class ConnectFour { int a; }"), "ConnectFour.java");
  }
}

TEST(RenamedHandin, IsNamedForItsClassIfTheLabTakesAnyName) {
  Spec spec = load_lab("connect-four");
  for (LanguageSpec& language : spec.languages) language.files.clear();
  EXPECT_EQ(handin_read_as("handin", "public class Weather { int a; }", spec), "Weather.java");
  EXPECT_EQ(handin_read_as("rack.zip", k_python_handin, spec), "rack.py");
}

TEST(RenamedHandin, IsReadInEachLanguageThatItCouldBe) {
  EXPECT_EQ(handin_read_as("handin", k_c_handin), "connect_four.c connect_four.cpp");
  EXPECT_EQ(handin_read_as("handin.cpp", k_c_handin), "connect_four.cpp connect_four.c");
  EXPECT_EQ(handin_read_as("handin.java", "x"),
            "ConnectFour.java connect_four.py connect_four.c connect_four.cpp");
}

TEST(RenamedHandin, IsUnpackedIfItIsAnArchive) {
  const Files files = {{"game.py", k_python_handin}};
  EXPECT_EQ(handin_read_as("connect_four.py", zip_of(files)), "game.py");
  EXPECT_EQ(handin_read_as("handin.c", tar_of(files, "lab")), "lab/game.py");
  EXPECT_EQ(handin_read_as("handin", zip_of(files).substr(0, 40)), "refused");
}

}  // namespace
}  // namespace fourcheck
