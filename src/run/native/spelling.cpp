#include "model/spelling.hpp"

#include "run/language.hpp"

namespace fourcheck {
namespace {

Spelling native_spelling(bool is_cpp) {
  using Imports = decltype(Spelling::imports);
  return {.yes = is_cpp ? "true" : "1",
          .no = is_cpp ? "false" : "0",
          .both = "&&",
          .either = "||",
          .negated = "!$",
          .else_if = "else if",
          .lengths = is_cpp ? Strings{"$.size()"} : Strings{},
          .prints_line = is_cpp ? R"(std::cout << "$\n";)" : R"(printf("$\n");)",
          .prints_blank_line = is_cpp ? R"(std::cout << "\n";)" : R"(printf("\n");)",
          .then_a_space = "$ << \" \"",
          .line_ends = {{"puts", "printf"}, {" << std::endl;", ";"}, {" << endl;", ";"}},
          .punctuation = {";", ")", "}", "{", "\"", "]", "(", ","},
          .slips = {{"True", "true"},
                    {"False", "false"},
                    {"elif", "else if"},
                    {"Main(", "main("},
                    {">>", "<<"},
                    {"<<", ">>"},
                    {"cout", "std::cout"},
                    {"cin", "std::cin"},
                    {"endl", "std::endl"}},
          .common_words = "printf scanf cout cin endl vector size return break continue while else void main",
          .imports = is_cpp ? Imports{{"vector", "#include <vector>"}, {"cout", "#include <iostream>"}}
                            : Imports{{"bool", "#include <stdbool.h>"}, {"printf", "#include <stdio.h>"}},
          .drafts = is_cpp ? 400 : 800,
          .needs = "libclang. On Debian or Ubuntu: sudo apt install libclang1"};
}

}  // namespace

const Spelling k_c_spelling = native_spelling(false);
const Spelling k_cpp_spelling = native_spelling(true);

}  // namespace fourcheck
