#include "model/spelling.hpp"

#include "run/language.hpp"

namespace fourcheck {

const Spelling k_java_spelling{.yes = "true",
                               .no = "false",
                               .both = "&&",
                               .either = "||",
                               .negated = "!$",
                               .else_if = "else if",
                               .lengths = {"$.length"},
                               .prints_line = "System.out.println(\"$\");",
                               .line_ends = {{"println", "print"}},
                               .punctuation = {";", ")", "}", "{", "\"", "]", "(", ","},
                               .slips = {{"=", "=="},
                                         {"system", "System"},
                                         {"string", "String"},
                                         {"bool", "boolean"},
                                         {"True", "true"},
                                         {"False", "false"},
                                         {"length()", "length"},
                                         {"elif", "else if"},
                                         {"Main(", "main("},
                                         {"(String args)", "(String[] args)"}}};

}  // namespace fourcheck
