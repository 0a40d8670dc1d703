#include "model/spelling.hpp"

#include "run/language.hpp"

namespace fourcheck {

const Spelling k_python_spelling{.has_braces = false,
                                 .yes = "True",
                                 .no = "False",
                                 .both = "and",
                                 .either = "or",
                                 .negated = "not $",
                                 .else_if = "elif",
                                 .lengths = {"len($)"},
                                 .reversed = {"reversed($)"},
                                 .prints_line = "print(\"$\")",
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
                                           {"raw_input", "input"}}};

}  // namespace fourcheck
