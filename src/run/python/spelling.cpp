#include "model/spelling.hpp"

#include "run/language.hpp"

namespace fourcheck {

const Spelling k_python_spelling{
    .has_braces = false,
    .yes = "True",
    .no = "False",
    .both = "and",
    .either = "or",
    .negated = "not $",
    .else_if = "elif",
    .lengths = {"len($)"},
    .reversed = {"reversed($)"},
    .as_text = "str($)",
    .as_number = "int($)",
    .copies = "[$ for _ in range(?)]",
    .prints_line = "print(\"$\")",
    .prints_blank_line = "print()",
    .then_a_space = "$ + \" \"",
    .full_board = {"all(\"?\" not in cells for cells in $)"},
    .starts = {"if __name__ == \"__main__\":\n    $()"},
    .punctuation = {":", ")", "]", "\"", "'", "\")", "')", "):", ",", "(", "}"},
    .slips = {{"=", "=="},
              {"else if", "elif"},
              {"elseif", "elif"},
              {"&&", "and"},
              {"||", "or"},
              {"++", " += 1"},
              {"=>", ">="},
              {"=<", "<="},
              {";", ":"},
              {"true", "True"},
              {"false", "False"},
              {"_name_", "__name__"},
              {"\"__name__\"", "__name__"},
              {"'__name__'", "__name__"},
              {"_main_", "__main__"},
              {"__Main__", "__main__"},
              {"\"main\"", "\"__main__\""},
              {"'main'", "'__main__'"},
              {"TypeError", "ValueError"},
              {"raw_input", "input"}},
    .common_words = "print input range len int str True False None return break continue while else elif def",
    .imports = {{"sys.", "import sys"}, {"os.", "import os"}, {"time.", "import time"}},
    .drafts = 4000};

}  // namespace fourcheck
