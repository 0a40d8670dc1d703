#include <gtest/gtest.h>

#include "console_platform.hpp"
#include "judge/console/returns.hpp"
#include "lab/console/console_spec.hpp"
#include "suite/console/values.hpp"
#include "util/errors.hpp"

namespace fourcheck::console {
namespace {

Spec console_lab(const std::string& keys) {
  return lab_among({{"spec.yaml", "solution: lab.py\n" + keys}, {"lab.py", "print(1)"}});
}

Domain domain_of(const std::string& text) {
  return parse_domain(parse_yaml(text, "spec.yaml"));
}

std::set<std::string> values_drawn(const std::string& domain, const Landmarks& landmarks = {}) {
  std::set<std::string> drawn;
  for (std::size_t run = 0; run < 200; ++run)
    drawn.insert(as_typed(Dice(Random(1, run), flavour_of_run(run), landmarks).draw(domain_of(domain))));
  return drawn;
}

TEST(ConsoleSpec, NamesThePlaceAndCauseOfEachMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"answers: {a: {int: 7..1}}", "spec.yaml:2: a range starts with its smaller end"},
      {"answers: {a: {int: 1-7}}", "write a range like 1..7"},
      {"answers: {a: {intt: 1..7}}", "did you mean 'int'"},
      {"answers: {a: {int: 1..2, words: 1}}", "give exactly one of"},
      {"answers: {a: {pattern: '(ab'}}", "a '(' is not closed"},
      {"answers: {a: {pattern: '(a{900}){900}'}}", "over 1000 characters"},
      {"answers: {a: {list: {list: {int: 1}, length: 900}, length: 900}}", "limit of 10,000 items"},
      {"answers: {a: {int: 1, bad: [\"x\\ny\"]}}", "must be one line"},
      {"functions: {'f(x)': []}", "is not a name"},
      {"provided: [lab.py]", "this holds the solution"},
      {"provided: [gone.txt]", "there is no file or folder gone.txt"},
      {"dialogue: {}", "'dialogue'"}};
  for (const auto& [keys, cause] : mistakes) {
    try {
      console_lab(keys);
      ADD_FAILURE() << keys;
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), cause)) << error.what();
    }
  }
}

TEST(ConsoleSpec, QuotesMakeANumberATextAlsoInACopy) {
  const Spec copy = parse_spec(parse_yaml(
      to_yaml(console_lab("functions: {f: [{one_of: [1, '1', 1.5, true, 007]}]}").document), "copy.yaml"));
  EXPECT_EQ(spell({Value::Kind::list, "", copy.console->functions[0].arguments[0].choices}, "python"),
            R"([1, "1", 1.5, True, "007"])");
}

TEST(ConsoleValues, HoldZeroTheEndsAndTheSolutionsOwnLimits) {
  const std::set<std::string> drawn = values_drawn("{int: -9000..9000}", {{4321}, {}});
  for (const char* edge : {"0", "-9000", "9000", "1", "-1", "4321"})
    EXPECT_TRUE(drawn.contains(edge)) << edge;
  for (const std::string& text : drawn) EXPECT_LE(std::abs(std::stoi(text)), 9000);
}

TEST(ConsoleValues, FitTheirPatternAlsoWhenShrunk) {
  const Domain domain = domain_of("{pattern: '(0x)?[0-9a-f]{2,4}'}");
  EXPECT_FALSE(domain.pattern.matches("0xg1"));
  for (const std::string& text : values_drawn("{pattern: '(0x)?[0-9a-f]{2,4}'}")) {
    EXPECT_TRUE(domain.pattern.matches(text)) << text;
    Value value{Value::Kind::text, text};
    while (!simpler_values(domain, value).empty()) value = simpler_values(domain, value)[0];
    EXPECT_EQ(value.text, "00");
  }
}

TEST(ConsoleAtoms, ReadNumbersByValueAndCodesAsText) {
  const auto same = [](const char* due, const char* given, const char* language = "python") {
    return is_same_value(read_line(due).atoms.at(0), read_line(given).atoms.at(0),
                         closeness_between({}, "python", language));
  };
  EXPECT_TRUE(same("10000000.0", "1.0E7"));
  EXPECT_TRUE(same("-$1,234.50", "$-1234.5"));
  EXPECT_TRUE(same("-0.0", "0"));
  EXPECT_TRUE(same("0.30000000000000004", "0.3"));
  EXPECT_TRUE(same("273.1", "273.2", "java"));
  EXPECT_TRUE(same("1234.5678", "1234.57", "cpp"));
  EXPECT_FALSE(same("273.1", "273.2"));
  EXPECT_FALSE(same("-5", "5"));
  EXPECT_FALSE(same("12345678901234567890", "12345678901234567891"));
  EXPECT_FALSE(same("0011", "11"));
  EXPECT_FALSE(same("1F", "1f"));
}

}  // namespace
}  // namespace fourcheck::console
