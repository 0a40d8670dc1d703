// Right programs in the wrong wrapping.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "intake/includes.hpp"
#include "intake/source.hpp"
#include "lms/archive.hpp"
#include "util/json.hpp"

namespace fourcheck {
namespace {

const std::string k_python_game = "def main():\n    board = input('Height? ')\n\nmain()\n";
const std::string k_cpp_game = "#include <iostream>\nint main() { int board; }\n";

SourceChoice choice_among(const Files& files, const std::string& named = "") {
  static const Spec spec = load_lab("connect-four");
  return choose_source({.files = files, .named_file = named}, spec);
}

Files files_graded(const Files& files) {
  return choice_among(files).source.value_or(Source{}).files;
}

std::string notebook_of(const Json& source) {
  return json_text({{"cells",
                     {{{"cell_type", "markdown"}, {"source", "# Lab 5"}},
                      {{"cell_type", "code"}, {"execution_count", nullptr}, {"source", source}}}}});
}

TEST(Wrapping, ASourceUnderAnotherEndingIsGradedWithAWarning) {
  for (const char* name :
       {"connect_four.py.txt", "connect_four.py-1.txt", "connect_four.py (2)", "connect_four.txt",
        "connect_four", "connect_four.pyw", "connect_four.java", "connect_four.zip"}) {
    for (const char* named : {"", name}) {
      const SourceChoice choice = choice_among({{name, k_python_game}}, named);
      EXPECT_EQ(choice.source.value_or(Source{}).files, (Files{{"connect_four.py", k_python_game}})) << name;
      EXPECT_TRUE(contains(choice.remark, name) && choice.doubt.empty() && !choice.needs_review)
          << choice.remark;
    }
  }
  EXPECT_EQ(files_graded({{"connect_four.c", k_cpp_game}}), (Files{{"connect_four.cpp", k_cpp_game}}));
  EXPECT_EQ(files_graded({{"connect_four.py", "import board\n"}, {"board.py.txt", k_python_game}}).size(),
            2U);
  EXPECT_EQ(stem_of("mina.py.txt"), "mina");
}

TEST(Wrapping, WhatLiesBesideAPlainProgramDoesNotTakeItsPlace) {
  for (const auto& [name, bytes] : Files{{"connect_four.py.txt", "Player 1 won the game!\n"},
                                         {"connect_four.py.pdf", "%PDF-1.7"},
                                         {"lab5.py.txt", "def old(board):\n    pass\n"},
                                         {"notes.txt", "import lab5\n" + k_python_game},
                                         {"try.ipynb", notebook_of("import lab5")},
                                         {"draft.ipynb", notebook_of(k_python_game + "print()")}})
    EXPECT_EQ(files_graded({{"lab5.py", k_python_game}, {name, bytes}}), (Files{{"lab5.py", k_python_game}}))
        << name;
  const SourceChoice choice =
      choice_among({{"connect_four.cpp", k_cpp_game}, {"old.cpp.txt", "#include <string>\nint board;\n"}});
  EXPECT_EQ(choice.source.value_or(Source{}).files.size(), 1U);
  EXPECT_EQ(choice.remark, "");
}

TEST(Wrapping, ANotebookIsItsCodeCells) {
  const std::string notebook =
      notebook_of({"%%time\n", "if (1\n", "    != 2 % 3):\n", "  !ls\n", "'''\n%s'''"});
  for (const char* name : {"connect_four.py", "connect_four.ipynb"}) {
    EXPECT_EQ(
        files_graded({{name, notebook}}),
        (Files{{"connect_four.py", "pass  # %%time\nif (1\n    != 2 % 3):\n  pass  # !ls\n'''\n%s'''\n"}}));
    EXPECT_TRUE(contains(choice_among({{name, notebook}}).doubt, "is a Jupyter notebook"));
  }
}

TEST(Wrapping, AFileThatIsNoSourceIsNamedForWhatItIs) {
  for (const auto& [kind, bytes] :
       Files{{"a Rich Text document", "{\\rtf1\\ansi def main():\\\n"},
             {"a Word document", "PK\3\4 word/document.xml"},
             {"a zip archive", "PK\3\4 connect_four.py"},
             {"a web page", "\n<!DOCTYPE html>\n<html>"},
             {"a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\n"},
             {"a Jupyter notebook that", notebook_of("1").substr(0, 40)},
             {"a file that is not text", std::string(500, '\0')}}) {
    for (const Files& files : {Files{{"connect_four.py", bytes}, {"board.py", k_python_game}},
                               Files{{"connect_four.py", "import board"}, {"board.py", bytes}},
                               Files{{"ConnectFour.java", bytes}}}) {
      const SourceChoice choice = choice_among(files);
      EXPECT_TRUE(!choice.source && choice.needs_review && contains(choice.remark, "is really " + kind))
          << kind;
    }
  }
  EXPECT_EQ(choice_among({{"connect_four.py", "mz = 1\n" + k_python_game}}).remark, "");
}

TEST(Wrapping, AnIncludeThatWorksElsewhereIsMendedWithAWarning) {
  const auto mended = [](const std::string& include, const std::string& header) {
    const SourceChoice choice =
        choice_among({{"src/connect_four.cpp", include + "\n" + k_cpp_game}, {header, ""}});
    const std::string code = choice.source.value_or(Source{}).files["src/connect_four.cpp"];
    EXPECT_EQ(choice.remark.empty(), code.starts_with(include));
    return code.substr(0, code.find('\n'));
  };
  EXPECT_EQ(mended("#include \"Board.h\"", "src/board.h"), "#include \"board.h\"");
  EXPECT_EQ(mended("# include \"lib\\board.h\" // x", "src/lib/board.h"), "# include \"lib/board.h\" // x");
  EXPECT_EQ(mended("#include \"board.h\"", "include/board.h"), "#include \"../include/board.h\"");
  EXPECT_EQ(mended("#include<Vector>", "a.h"), "#include<vector>");
  EXPECT_EQ(mended("#include \"./board.h\"", "src/board.h"), "#include \"./board.h\"");
  EXPECT_EQ(mended("#include \"string.h\"", "src/String.h"), "#include \"string.h\"");
}

TEST(Wrapping, LetterCaseLosesNoClassAndNoDataFile) {
  const std::string java = "class ConnectFour { Board b; void main() { open(\"Rules.txt\"); } }";
  const Source source =
      choice_among({{"ConnectFour.java", java}, {"board.java", "class Board {}"}, {"rules.txt", "4"}})
          .source.value_or(Source{});
  EXPECT_EQ(source.files.size(), 2U);
  EXPECT_EQ(source.data, (Files{{"Rules.txt", "4"}}));
}

TEST(Wrapping, OnlyALiveIncludeTakesASourceOutOfTheBuild) {
  const auto includes_it = [](const std::string& before, const std::string& after) {
    return is_included("board.cpp",
                       {{"main.cpp", before + "#include \"board.cpp\"" + after}, {"board.cpp", ""}});
  };
  EXPECT_FALSE(includes_it("// ", ""));
  EXPECT_FALSE(includes_it("/*\n", "\n*/"));
  EXPECT_FALSE(includes_it("#if 0\r\n#ifdef _A\r\n#endif\r\n", "\r\n#endif"));
  EXPECT_FALSE(includes_it("#if 1\n#else\n", "\n#endif"));
  EXPECT_FALSE(includes_it("#ifdef ONE_FILE\n", "\n#endif"));
  EXPECT_TRUE(includes_it("\xEF\xBB\xBF", ""));
  EXPECT_TRUE(includes_it("#if 0\n#else\n", "\n#endif"));
  EXPECT_TRUE(includes_it("#define ONE_FILE\n#ifdef ONE_FILE\n", "\n#endif"));
  EXPECT_TRUE(includes_it("#ifdef _WIN32\n", "\n#endif"));
}

}  // namespace
}  // namespace fourcheck
