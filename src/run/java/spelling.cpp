#include "model/spelling.hpp"

#include "run/language.hpp"

namespace fourcheck {

const Spelling k_java_spelling{
    .yes = "true",
    .no = "false",
    .both = "&&",
    .either = "||",
    .negated = "!$",
    .else_if = "else if",
    .lengths = {"$.length"},
    .prints_line = "System.out.println(\"$\");",
    .prints_blank_line = "System.out.println();",
    .then_a_space = "$ + \" \"",
    .full_board = {"new String($[$.length - 1]).indexOf('?') < 0", "new String($[0]).indexOf('?') < 0"},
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
              {"(String args)", "(String[] args)"},
              {"public void", "public static void"},
              {"public int", "public static int"},
              {"public boolean", "public static boolean"}},
    .common_words =
        "System Scanner String println print nextInt nextLine length return break continue while else static "
        "void",
    .imports = {{"Scanner", "import java.util.Scanner;"}, {"Arrays.", "import java.util.Arrays;"}},
    .drafts = 1000};

}  // namespace fourcheck
