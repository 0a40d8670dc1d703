#include <gtest/gtest.h>

#include <cmath>

#include "console_platform.hpp"
#include "grading/console/console_exercise.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

std::string all_findings(const Report& report) {
  std::string text = report.error;
  for (const Finding& finding : report.findings)
    text += fmt::format("\n{} [{}]", finding.message, join(finding.inputs, " "));
  return text;
}

/// Right logic, in other text.
void expect_only_text(const Report& report) {
  EXPECT_EQ(report.verdict, Verdict::wrong_format) << all_findings(report);
  for (const CaseResult& result : report.cases)
    EXPECT_TRUE(result.group == group::k_format || result.passes(false)) << result.name;
}

void expect_shown_by(const Report& report, const std::string& lines,
                     Verdict verdict = Verdict::wrong_answer) {
  EXPECT_EQ(report.logic, verdict) << all_findings(report);
  const auto is_it = [&](const Finding& finding) {
    return !finding.is_about_text() && join(finding.inputs, " ") == lines;
  };
  EXPECT_TRUE(std::ranges::any_of(report.findings, is_it)) << lines << all_findings(report);
}

std::string lab_error(const std::string& spec, const ConsoleProgram& solution) {
  try {
    ConsolePlatform(spec, solution).grader();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

int equal_sides(Terminal& t, const char* prompt) {
  const std::set<double> sides = {t.number(prompt), t.number(prompt), t.number(prompt)};
  return 3 - static_cast<int>(sides.size());
}

TEST(ConsoleLab, AWordThatVariesIsLogicAndItsSentenceIsText) {
  ConsolePlatform lab("answers: {side: {int: 1..50}}",
                      CONSOLE_PROGRAM(const int equal = equal_sides(t, "A side: ");
                                      t.say("It is {} triangle.\n", equal == 2   ? "an equilateral"
                                                                    : equal == 1 ? "an isosceles"
                                                                                 : "a scalene");));
  expect_only_text(lab.grade(CONSOLE_PROGRAM(t.say("Is it equilateral, isosceles or scalene?\n");
                                             const int equal = equal_sides(t, "Length? ");
                                             t.say("Type: {}\n", equal == 2   ? "EQUILATERAL"
                                                                 : equal == 1 ? "Isoceles"
                                                                              : "Scalene");)));
  const Report wrong = lab.grade(CONSOLE_PROGRAM(
      t.say("It is {} triangle.\n", equal_sides(t, "A side: ") > 0 ? "an isosceles" : "a scalene");));
  expect_shown_by(wrong, "1 1 1");
  EXPECT_EQ(wrong.findings[0].message,
            "After '1' was typed as line 3, your program should print 'It is an equilateral triangle.', but "
            "it printed 'It is an isosceles triangle.'.");
  expect_shown_by(lab.grade(CONSOLE_PROGRAM(const int equal = equal_sides(t, "A side: ");
                                            t.say("Type: {}\n", equal == 2   ? "equilateral"
                                                                : equal == 1 ? "isosceles"
                                                                             : "uneven");)),
                  "2 3 1");
  const Report all_three =
      lab.grade(CONSOLE_PROGRAM(equal_sides(t, "A side: "); t.say("equilateral isosceles scalene\n");));
  EXPECT_EQ(all_three.score, 0) << all_findings(all_three);
}

TEST(ConsoleLab, ANegationIsLogicInAnyWords) {
  const auto is_square = [](double n) { return std::pow(std::round(std::sqrt(n)), 2) == n; };
  ConsolePlatform lab("answers: {Number: {int: 0..30}}",
                      CONSOLE_PROGRAM(const double n = t.number("Number: ");
                                      t.say("{} is {}square.\n", n, is_square(n) ? "" : "not ");));
  expect_only_text(lab.grade(
      CONSOLE_PROGRAM(t.say("That {} a square number\n", is_square(t.number("n? ")) ? "is" : "isn't");)));
  expect_only_text(
      lab.grade(CONSOLE_PROGRAM(t.say("{}\n", is_square(t.number("n? ")) ? "Square" : "Oblong");)));
  expect_shown_by(lab.grade(CONSOLE_PROGRAM(
                      t.say("That {} a square number\n", is_square(t.number("n? ")) ? "isn't" : "is");)),
                  "0");
  EXPECT_EQ(lab.grade(CONSOLE_PROGRAM(t.number("n? "); t.say("Interesting\n");)).score, 0);
}

/// Prints one of two lines, by whether the number is over 5.
ConsoleProgram either(const char* over, const char* under) {
  return {fmt::format("/* Number {} {} */", over, under),
          [=](Terminal& t) { t.say("{}\n", t.number("Number: ") > 5 ? over : under); }};
}

constexpr const char* k_one_number = "answers: {Number: {int: 1..9}}";

TEST(ConsoleLab, ABareYesOrNoMustBeTheRightOne) {
  ConsolePlatform lab(k_one_number, either("It is big", "It is not big"));
  expect_only_text(lab.grade(either("Yes", "No")));
  expect_only_text(lab.grade(either("True", "False")));
  EXPECT_EQ(lab.grade(either("No", "Yes")).score, 0);
  EXPECT_EQ(lab.grade(either("False", "True")).score, 0);
}

TEST(ConsoleLab, ASmallNumberMayBeAWord) {
  ConsolePlatform digits(k_one_number, either("Player 1 wins", "Player 2 wins"));
  expect_only_text(digits.grade(either("Player one wins", "Player two wins")));
  expect_only_text(digits.grade(either("The first player won", "The second player won")));
  EXPECT_EQ(digits.grade(either("Player two wins", "Player one wins")).score, 0);
  EXPECT_EQ(digits.grade(either("First prize to 2", "Second prize to 1")).score, 0);
  ConsolePlatform words(k_one_number, either("Player one wins", "Player two wins"));
  expect_only_text(words.grade(either("Player 1 wins", "Player 2 wins")));
  EXPECT_EQ(words.grade(either("Player 2 wins", "Player 1 wins")).score, 0);
}

TEST(ConsoleLab, AWordMayHaveAnotherEnding) {
  ConsolePlatform lab(k_one_number, either("Passed", "Failed"));
  expect_only_text(lab.grade(either("You pass", "You fail")));
  EXPECT_EQ(lab.grade(either("You fail", "You pass")).score, 0);
}

TEST(ConsoleLab, AnotherWordThatMayMeanTheSameNeedsALook) {
  ConsolePlatform lab(k_one_number, either("Too high", "Too low"));
  const Report renamed = lab.grade(either("Go down", "Too low"));
  expect_shown_by(renamed, "6");
  EXPECT_TRUE(renamed.findings[0].message.ends_with("'Go down'. The lab requires the word 'high'."));
  EXPECT_EQ(renamed.review,
            Strings{"It prints 'Go down' where the lab prints 'Too high'. That is scored as wrong "
                    "logic, and may be only another wording."});
  for (const ConsoleProgram& program : {either("That was low", "That was high"), either("Miss", "Miss"),
                                        either("That was high", "That was low")})
    EXPECT_EQ(lab.grade(program).review, Strings{}) << program.source;
}

TEST(ConsoleLab, TheZerosOfATimeAreText) {
  const auto clock = [](const char* form, int hour) {
    return ConsoleProgram{"/* Minutes */", [=](Terminal& t) {
                            const int n = static_cast<int>(t.number("Minutes: "));
                            t.outcome.output += fmt::format(fmt::runtime(form), n / hour, n % hour);
                          }};
  };
  ConsolePlatform lab("answers: {Minutes: {int: 0..900}}", clock("{}:{:02}\n", 60));
  for (const char* form : {"{:02}:{:02}\n", "{}:{}\n", "{} h {} min\n"})
    expect_only_text(lab.grade(clock(form, 60)));
  EXPECT_EQ(lab.grade(clock("{}:{:02}\n", 100)).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, APhraseThatIsRepeatedBesideAVerdictMayBeLeftOut) {
  const auto with = [](const char* sentence, std::size_t limit) {
    return ConsoleProgram{fmt::format("/* Phrase long short {} */", sentence), [=](Terminal& t) {
                            const std::string phrase = t.ask("Phrase: ");
                            t.outcome.output += fmt::format(fmt::runtime(sentence), phrase,
                                                            phrase.size() > limit ? "long" : "short");
                          }};
  };
  ConsolePlatform lab("answers: {Phrase: {words: 1..4}}", with("'{0}' seems {1}\n", 9));
  expect_only_text(lab.grade(with("Length: {1}\n", 9)));
  EXPECT_EQ(lab.grade(with("Length: {1}\n", 14)).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, NumbersAreComparedByValueWithinTheTolerance) {
  ConsolePlatform lab("answers: {Price: {decimal: 0..5000}}\ntolerance: 0.01",
                      CONSOLE_PROGRAM(const double price = t.number("Price: ");
                                      t.say("Tax: ${:.2f} in {} coins\n", price * 0.75, std::floor(price));));
  const auto with = [](double tax, double coins) {
    return CONSOLE_PROGRAM(const double price = t.number("Price: "); t.say(
        "Tax: ${:.2f} in {} coins\n", price * 0.75 + tax, std::floor(price) + coins););
  };
  EXPECT_EQ(lab.grade(with(0.004, 0)).score, 100);
  expect_shown_by(lab.grade(with(0.02, 0)), "0");
  expect_shown_by(lab.grade(with(0, 0.005)), "0");
  const ConsoleProgram padded = CONSOLE_PROGRAM(const double price = t.number("Price: "); t.say(
      "Tax: ${:.2f} in {:.1f} coins\n", price * 0.75, std::floor(price)););
  const Report forgiven = lab.grade(padded);
  EXPECT_EQ(forgiven.score, 100);
  ASSERT_EQ(forgiven.findings.size(), 1U);
  EXPECT_EQ(forgiven.findings[0].message,
            "The lab writes 0 where your program writes 0.0. That is forgiven here, but not by --strict.");
  expect_only_text(lab.grade(CONSOLE_PROGRAM(const double price = t.number("Cost? "); t.say(
      "On {} you pay\n{}\nwhich takes {} coins\n", price, price * 0.75, std::floor(price));)));
}

TEST(ConsoleLab, RepeatingTheInputIsNoResult) {
  const auto with = [](const char* sentence, bool takes_the_least) {
    return ConsoleProgram{fmt::format("/* {} */", sentence), [=](Terminal& t) {
                            const double a = t.number("First: ");
                            const double b = t.number("Second: ");
                            t.outcome.output +=
                                fmt::format(fmt::runtime(sentence), a, b,
                                            takes_the_least ? std::min(a, b) : std::max(a, b));
                          }};
  };
  ConsolePlatform lab("answers: {'': {int: -20..20}}", with("The largest is {2}", false));
  expect_only_text(lab.grade(with("{2} is best of {0} and {1}", false)));
  EXPECT_EQ(lab.grade(with("Best of {0} and {1}: {2}", true)).logic, Verdict::wrong_answer);
  EXPECT_EQ(lab.grade(with("You typed {0} {1}", false)).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, LabelledValuesMayComeInAnyOrderAndSpelling) {
  const auto with = [](const char* sentence) {
    return ConsoleProgram{fmt::format("/* {} */", sentence), [=](Terminal& t) {
                            const int n = static_cast<int>(t.number("Number: "));
                            t.outcome.output +=
                                fmt::format(fmt::runtime(sentence), n + 2, n * 3, n < 4 ? "<" : ">");
                          }};
  };
  ConsolePlatform lab("answers: {Number: {int: 1..9}}", with("Sum: {0}\nProduct: {1}000 g\nSize {2} limit"));
  expect_only_text(lab.grade(with("The product is {1},000g and the sum is {0:02}, so n {2} four")));
  EXPECT_EQ(lab.grade(with("The product is {0} and the sum is {1}000, so n {2} four")).logic,
            Verdict::wrong_answer);
  EXPECT_EQ(lab.grade(with("The sum is {0} and the product is {1}000, so size < the top limit")).logic,
            Verdict::wrong_answer);
}

TEST(ConsoleLab, AHalfMayBeRoundedEitherWayButDigitsNotCutOff) {
  const auto tip = [](double nudge) {
    return CONSOLE_PROGRAM(t.say("Tip: {:.2f}\n", t.number("Bill: ") * 0.13 + nudge););
  };
  ConsolePlatform lab("answers: {Bill: {decimal: 10..500}}", tip(1e-7));
  EXPECT_EQ(lab.grade(tip(-1e-7)).score, 100);
  EXPECT_EQ(lab.grade(tip(-0.00499)).logic, Verdict::wrong_answer);
}

ConsoleProgram divisors(int from, bool with_itself, const char* heading, const char* between) {
  return {fmt::format("/* Number {} */", heading), [=](Terminal& t) {
            const int n = static_cast<int>(t.number("Number: "));
            t.say("{}", heading);
            for (int d = from; d < n + (with_itself ? 1 : 0); ++d)
              t.say("{}", n % d == 0 ? fmt::format("{}{}", d, between) : "");
          }};
}

TEST(ConsoleLab, AListMayBeLaidOutOtherwiseButHoldsNothingMore) {
  ConsolePlatform lab("answers: {Number: {int: 1..60}}", divisors(2, false, "Divisors: ", " "));
  expect_only_text(lab.grade(divisors(2, false, "Divisors:\n", "\n")));
  expect_only_text(lab.grade(divisors(2, false, "Divisors found = ", ", ")));
  expect_shown_by(lab.grade(divisors(1, false, "Divisors: ", " ")), "2");
  EXPECT_EQ(lab.grade(divisors(2, true, "Factors\n", "\n")).logic, Verdict::wrong_answer);
  EXPECT_EQ(lab.grade(divisors(3, false, "Factors: ", ", ")).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, AListThatWasTypedMayBeRepeatedBesideTheResult) {
  const auto with = [](const char* sentence) {
    return ConsoleProgram{fmt::format("/* List {} */", sentence), [=](Terminal& t) {
                            const std::string typed = t.ask("List: ");
                            Strings kept = split_words(typed);
                            std::erase_if(kept,
                                          [](const std::string& one) { return std::stoi(one) % 2 != 0; });
                            t.outcome.output += fmt::format(fmt::runtime(sentence), typed, join(kept, " "));
                          }};
  };
  ConsolePlatform lab("answers: {List: {list: {int: 1..30}, length: 1..6}}", with("Even: {1}\n"));
  expect_only_text(lab.grade(with("From {0} we keep {1}\n")));
  expect_only_text(lab.grade(with("Kept [{1}]\nYou gave [{0}]\n")));
  EXPECT_EQ(lab.grade(with("We keep {0}\n")).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, RepeatedLinesKeepTheirOrderAndNumber) {
  const auto counting = [](int fizz, int buzz, int more) {
    return CONSOLE_PROGRAM(const double n = t.number("Up to: "); for (int i = 1; i <= n + more; ++i) t.say(
        "{}\n", i % fizz == 0   ? "Fizz"
                : i % buzz == 0 ? "Buzz"
                                : std::to_string(i)););
  };
  ConsolePlatform lab("answers: {Up to: {int: 1..20}}", counting(3, 5, 0));
  expect_shown_by(lab.grade(counting(5, 3, 0)), "3");
  expect_shown_by(lab.grade(counting(3, 5, 1)), "1");
  expect_shown_by(lab.grade(counting(3, 5, -1)), "1");
}

TEST(ConsoleLab, ADrawingAndASignAreLogic) {
  const auto stairs = [](bool upside_down, const char* less) {
    return CONSOLE_PROGRAM(
        const int n = static_cast<int>(t.number("Size: ")); t.say("Size {} {} 4\n", n, n < 4 ? less : ">=");
        for (int i = 1; i <= n; ++i) t.say("{}\n", std::string(upside_down ? n + 1 - i : i, '*')););
  };
  ConsolePlatform lab("answers: {Size: {int: 0..20}}", stairs(false, "<"));
  expect_shown_by(lab.grade(stairs(true, "<")), "2");
  expect_shown_by(lab.grade(stairs(false, ">")), "0");
}

struct Habits {
  bool repeats_the_menu = false;
  bool ignores_bad_choices = false;
  bool quits_on_bad_choices = false;
  bool never_ends = false;
  bool waits_at_the_end = false;
  bool takes_zero_for_empty = false;
  bool forgets_to_ask = false;
  int crashes_at = -1;
};

ConsoleProgram piggy_bank(Habits habits) {
  return CONSOLE_PROGRAM(double total = 0; int coins = 0; for (bool first = true;; first = false) {
    if (first || habits.repeats_the_menu) t.say("1. Add\n2. Average\n3. Quit\nSaved so far: {}\n", total);
    const double choice = t.number("Choice: ");
    if (choice == 3 && !habits.never_ends) break;
    if (choice == 1) {
      total += habits.forgets_to_ask ? 0 : t.number("Amount: ");
      if (++coins == habits.crashes_at) t.crash(7);
      t.say("Saved so far: {}\n", total);
    } else if (choice == 2) {
      t.say("{}\n", coins == 0 || (habits.takes_zero_for_empty && total == 0)
                        ? "The bank is empty."
                        : fmt::format("Average: {:.1f}", total / coins));
    } else if (choice != 3 && !habits.ignores_bad_choices) {
      t.say("Invalid choice.\n");
      if (habits.quits_on_bad_choices) break;
    }
  } t.say("Bye.\n");
                         if (habits.waits_at_the_end) t.ask("Press Enter."););
}

constexpr const char* k_piggy_bank =
    "answers: {Choice: {int: 1..2, bad: [9], last: 3}, Amount: {int: -20..20}}";

Strings failed_cases(const Report& report) {
  Strings names;
  for (const CaseResult& result : report.cases) {
    if (!result.passes(false)) names.push_back(result.name);
  }
  return names;
}

TEST(ConsoleLab, AMenusMistakesFailTheirOwnCases) {
  ConsolePlatform lab(k_piggy_bank, piggy_bank({}));
  EXPECT_EQ(lab.grade(piggy_bank({})).score, 100);
  expect_only_text(lab.grade(piggy_bank({.repeats_the_menu = true})));
  expect_only_text(lab.grade(piggy_bank({.waits_at_the_end = true})));
  EXPECT_EQ(failed_cases(lab.grade(piggy_bank({.ignores_bad_choices = true}))),
            Strings{"typing '9' at 'Choice'"});
  EXPECT_EQ(failed_cases(lab.grade(piggy_bank({.never_ends = true}))), Strings{"ending at once"});
  const Report quits = lab.grade(piggy_bank({.quits_on_bad_choices = true}));
  expect_shown_by(quits, "9 3");
  EXPECT_EQ(quits.findings[0].kind, FindingKind::early_stop);
  const Report zero = lab.grade(piggy_bank({.takes_zero_for_empty = true}));
  expect_shown_by(zero, "1 0 2 3");
  EXPECT_EQ(zero.findings[0].expected, "Choice: 2\nAverage: 0.0\nChoice:");
  EXPECT_TRUE(has(failed_cases(zero), "choosing '2' after a choice that it depends on"));
  EXPECT_FALSE(has(failed_cases(zero), "choosing '2'"));
  EXPECT_EQ(all_findings(lab.grade(piggy_bank({.forgets_to_ask = true}))),
            "\nAfter '1' was typed, your program should ask 'Amount:', but it asked 'Choice:'. [1 0 3]");
  const Report crash = lab.grade(piggy_bank({.crashes_at = 6}));
  expect_shown_by(crash, "1 0 1 0 1 0 1 0 1 0 1 0 3", Verdict::crash);
  EXPECT_EQ(crash.findings[0].line, 7);
}

TEST(ConsoleLab, AMenuInWordsOfItsOwnIsStillJudged) {
  const auto own_words = [](int empty_below, const char* complaint) {
    return CONSOLE_PROGRAM(double total = 0; int coins = 0; for (;;) {
      t.say("Press 1 to pay in, 2 for the mean, 3 to leave\n");
      const double choice = t.number("> ");
      if (choice == 3) return;
      if (choice == 1) t.say("Coin {} makes {}\n", ++coins, total += t.number("How much? "));
      if (choice == 2)
        t.say("{}\n", coins < empty_below ? "Nothing here yet" : fmt::format("Mean = {}", total / coins));
      if (choice > 3) t.say("{}", complaint);
    });
  };
  ConsolePlatform lab(k_piggy_bank, piggy_bank({}));
  expect_only_text(lab.grade(own_words(1, "Huh?\n")));
  expect_shown_by(lab.grade(own_words(1, "")), "9 3");
  EXPECT_EQ(lab.grade(own_words(2, "Huh?\n")).logic, Verdict::wrong_answer);
}

TEST(ConsoleLab, APromptsAnswersMayDependOnTheChoice) {
  const ConsoleProgram solution =
      CONSOLE_PROGRAM(for (std::string choice; (choice = t.ask("Base: ")) != "q";) {
        const std::string digits = t.ask("Digits: ");
        if (choice == "2" && digits.find_first_not_of("01") != std::string::npos) t.crash(1);
        t.say("{}\n", std::stoi(digits, nullptr, std::stoi(choice)));
      });
  ConsolePlatform lab(
      "answers:\n  Base: {one_of: [2, 16], last: q}\n  Digits: [{pattern: '[a-f]{1,3}'}, {pattern: "
      "'[01]{1,5}', after: 2}]",
      solution);
  EXPECT_EQ(lab.grader().exercise().warnings, Strings{});
  EXPECT_EQ(lab.grade(solution).score, 100);
}

TEST(ConsoleLab, InputMayBeReadToItsEnd) {
  const auto summing = [](const char* prompt, double start) {
    return CONSOLE_PROGRAM(double sum = start;
                           for (std::string line; !(line = t.ask(prompt)).empty();) sum += std::stod(line);
                           t.say("Sum: {}\n", sum););
  };
  ConsolePlatform lab("answers: {'': {int: 1..99}}", summing("", 0));
  EXPECT_EQ(lab.grade(summing("", 0)).score, 100);
  expect_only_text(lab.grade(summing("Next? ", 0)));
  expect_shown_by(lab.grade(summing("", 1)), "");
}

TEST(ConsoleLab, AFaultOfTheSolutionIsTheAuthorsError) {
  const std::string spec = "answers: {Number: {int: 0..50}}";
  EXPECT_EQ(lab_error(spec, CONSOLE_PROGRAM(t.number("Number: "); t.ask("Name: ");)),
            "spec.yaml:1: the solution asks 'Name:' after the line '0', and no key of 'answers' is part of "
            "that prompt");
  EXPECT_EQ(lab_error(spec, CONSOLE_PROGRAM(t.number("Number: "); t.crash(4);)),
            "spec.yaml:1: the solution crashes in most runs. With the line '0', it crashed at line 4 of "
            "lab.cpp: Oops");
  EXPECT_TRUE(lab_error(spec, CONSOLE_PROGRAM(if (t.number("Number: ") == 50) t.hang();))
                  .starts_with("spec.yaml:1: with the line '50', the solution was stopped after"));
  const auto clock = std::make_shared<int>();
  EXPECT_TRUE(lab_error(spec, CONSOLE_PROGRAM(t.say("{}\n", t.number("Number: ") + ++*clock);))
                  .starts_with("spec.yaml:1: the solution varies between runs"));
}

TEST(ConsoleLab, RunsThatTheSolutionLeavesOpenAreDroppedAndCounted) {
  ConsolePlatform lab("answers: {Number: {int: 0..50}}\nleave_open: [Big]",
                      CONSOLE_PROGRAM(const double n = t.number("Number: "); if (n == 0) t.crash(2);
                                      t.say("{} {}\n", n == 50 ? "Big" : "Share", 100 / n);));
  const Strings& warnings = lab.grader().exercise().warnings;
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_TRUE(
      warnings[0].ends_with("generated runs were dropped, because the solution crashes. With the line '0', "
                            "it crashed at line 2 of lab.cpp: Oops."))
      << warnings[0];
  EXPECT_EQ(lab.grade(CONSOLE_PROGRAM(const double n = t.number("Number: ");
                                      t.say("Share {}\n", n == 0 || n == 50 ? 0 : 100 / n);))
                .score,
            100);
}

TEST(ConsoleLab, AnAnswerKeyGradesAsItsSolutionDoes) {
  ConsolePlatform lab(k_piggy_bank, piggy_bank({}));
  const std::string key =
      key_to_json(dynamic_cast<const console::ConsoleExercise&>(lab.grader().exercise()).key());
  EXPECT_FALSE(contains(key, "coins"));
  ConsolePlatform copy(k_piggy_bank, CONSOLE_PROGRAM(t.crash(1);));
  copy.spec =
      lab_among({{"spec.yaml", std::string("answer_key: key.json\n") + k_piggy_bank}, {"key.json", key}});
  for (const Habits& habits : {Habits{}, {.repeats_the_menu = true}, {.takes_zero_for_empty = true}})
    EXPECT_EQ(copy.grade(piggy_bank(habits)).score, lab.grade(piggy_bank(habits)).score);
  EXPECT_THROW(console::parse_answer_key(key.substr(0, key.size() / 2), "key.json"), InputError);
}

TEST(ConsoleLab, WhereNothingVariesAllIsLogic) {
  ConsolePlatform lab("", CONSOLE_PROGRAM(t.say("Hello, world!\nSecond line here\n");));
  expect_only_text(lab.grade(CONSOLE_PROGRAM(t.say("hello world\nSecond line here.\n");)));
  EXPECT_EQ(lab.grade(CONSOLE_PROGRAM(t.say("Hello, world!\n");)).logic, Verdict::wrong_answer);
  EXPECT_EQ(lab.grade(CONSOLE_PROGRAM(t.say("Goodbye\nfor now\n");)).logic, Verdict::wrong_answer);
}

}  // namespace
}  // namespace fourcheck
