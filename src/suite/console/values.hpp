#pragma once

#include "lab/console/domain.hpp"
#include "util/random.hpp"

// Makes a domain's values, and simpler ones.
namespace fourcheck::console {

/// What the values of one run have in common.
enum class Flavour { simplest, lowest, highest, edges, repeats, small, any, mixed };

/// The first runs of a set get one extreme each, and later ones take turns.
Flavour flavour_of_run(std::size_t index);

/// Numbers and short texts in the solution's source, which is where its behaviour changes.
struct Landmarks {
  std::vector<long long> numbers;
  Strings texts;
};

/// Draws the values of one run, and remembers them in order to repeat them.
class Dice {
 public:
  /// `landmarks` must outlive it.
  Dice(Random random, Flavour flavour, const Landmarks& landmarks)
      : random(random), flavour(flavour), landmarks_(&landmarks) {}

  /// Never one of the domain's `also`.
  Value draw(const Domain& domain);
  /// Now and then one of them.
  Value draw_with_also(const Domain& domain);

  Random random;
  Flavour flavour;

 private:
  Value draw(const Domain& domain, Flavour how);
  long long between(long long low, long long high);
  long long number(long long low, long long high, long long unit, Flavour how);
  long long count(long long low, long long high, Flavour how);
  long long related_number(long long unit);
  std::string text(const Pattern& pattern, Flavour how);
  void spell(const Pattern& pattern, Flavour how, std::string& text);
  Value list(const Domain& domain, Flavour how);

  const Landmarks* landmarks_;
  std::vector<double> numbers_;
  Strings texts_;
};

/// All of a domain's values if they are as few as a menu's choices; else none.
std::vector<Value> few_values(const Domain& domain);

/// Values of the domain that are nearer to zero, to the first choice or to nothing, the simplest first.
/// `value` may be just the text that was typed.
std::vector<Value> simpler_values(const Domain& domain, const Value& value);

}  // namespace fourcheck::console
