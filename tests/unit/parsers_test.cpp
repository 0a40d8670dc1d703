// The fuzzers' properties, on seeded damage to valid inputs.
#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "util/errors.hpp"
#include "util/random.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string damaged(std::string text, Random& random) {
  for (int edits = random.between(1, 4); edits > 0 && !text.empty(); --edits) {
    const std::size_t at = random.below(text.size());
    const int kind = random.below(4);
    if (kind == 0) text[at] = static_cast<char>(random.below(256));
    if (kind == 1) text.erase(at, random.below(30));
    if (kind == 2) text.insert(at, text.substr(random.below(text.size()), random.below(30)));
    if (kind == 3) text.resize(at);
  }
  return text;
}

TEST(Parsers, TakeTheirSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const std::string& seed : target.seeds()) EXPECT_NO_THROW(target.run(seed)) << target.name;
  }
}

TEST(Parsers, ReadDamagedInputOrRefuseItClearly) {
  Random random(1);
  for (const FuzzTarget& target : fuzz_targets()) {
    const Strings seeds = target.seeds();
    for (int round = 0; round < 300; ++round) {
      const std::string input = damaged(random.pick(seeds), random);
      try {
        target.run(input);
      } catch (const InputError& refusal) {
        EXPECT_TRUE(is_valid_utf8(refusal.what()) && contains(refusal.what(), ":")) << refusal.what();
      } catch (const std::exception& error) {
        ADD_FAILURE() << target.name << ": " << error.what() << "\n" << visible(input);
      }
    }
  }
}

}  // namespace
}  // namespace fourcheck
