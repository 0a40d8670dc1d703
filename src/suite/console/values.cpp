#include "suite/console/values.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace fourcheck::console {
namespace {

constexpr long long k_most_choices = 12;
constexpr long long k_largest_small = 6;
constexpr std::size_t k_most_cuts = 24;
/// With palindromes, capitals, doubled letters and a word without vowels.
constexpr std::array k_words = {"kiwi",   "Otter", "level", "zebra",       "Noon",  "rhythm",
                                "banana", "ox",    "Maple", "Mississippi", "igloo", "QUARTZ"};

long long unit_of(const Domain& domain) {
  return std::llround(std::pow(10, domain.places));
}

Value number_value(const Domain& domain, long long units) {
  if (domain.kind != Domain::Kind::decimal) return {Value::Kind::integer, std::to_string(units)};
  const long long unit = unit_of(domain);
  std::string text = fmt::format("{}{}.{:0{}}", units < 0 ? "-" : "", std::abs(units) / unit,
                                 std::abs(units) % unit, domain.places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return {Value::Kind::decimal, text};
}

std::vector<Value> simpler_numbers(const Domain& domain, const std::string& text) {
  const long long unit = unit_of(domain);
  const double scaled = std::strtod(text.c_str(), nullptr) * static_cast<double>(unit);
  if (!(scaled >= static_cast<double>(domain.low) && scaled <= static_cast<double>(domain.high))) return {};
  const long long now = unit == 1 ? to_integer(text).value_or(0) : std::llround(scaled);
  const long long zero = std::clamp(0LL, domain.low, domain.high);
  const long long whole = now / unit;
  std::vector<Value> values;
  for (const long long units :
       {zero, zero + unit, zero - unit, zero + 2 * unit, zero + 3 * unit, whole / 10 * unit, whole / 2 * unit,
        whole * unit, now / 10 * 10, -now, now - (now < 0 ? -unit : unit)}) {
    const auto rank = [&](long long number) {
      return std::tuple(number % unit != 0, std::abs(number), number < 0);
    };
    const Value value = number_value(domain, units);
    if (units >= domain.low && units <= domain.high && rank(units) < rank(now) && !has(values, value))
      values.push_back(value);
  }
  return values;
}

/// `items` without a stretch, the longest stretches first.
template <typename Items>
std::vector<Items> with_cuts(const Items& items, long long fewest) {
  std::vector<Items> cut;
  for (auto length = std::ssize(items) - fewest; length > 0; length /= 2) {
    for (long long at = 0;
         at + length <= std::ssize(items) && at < length * static_cast<long long>(k_most_cuts);
         at += length) {
      Items rest = items;
      rest.erase(rest.begin() + at, rest.begin() + at + length);
      if (!has(cut, rest)) cut.push_back(std::move(rest));
    }
  }
  return cut;
}

std::vector<Value> simpler_texts(const Pattern& pattern, const std::string& text) {
  Strings texts = with_cuts(text, 0);
  for (std::size_t at = 0; at < std::min(text.size(), k_most_cuts); ++at) {
    for (const char plain : {'0', '1', is_letter(text[at]) && text[at] < 'a' ? 'A' : 'a'}) {
      if (plain < text[at]) texts.emplace_back(text)[at] = plain;
    }
  }
  std::vector<Value> values;
  for (std::string& simpler : texts) {
    if (pattern.matches(simpler)) values.push_back({Value::Kind::text, std::move(simpler)});
  }
  return values;
}

std::vector<Value> simpler_lists(const Domain& domain, std::vector<Value> items) {
  std::vector<Value> values;
  for (std::vector<Value>& rest : with_cuts(items, domain.low))
    values.push_back({Value::Kind::list, "", std::move(rest)});
  for (std::size_t at = 0; !domain.item.empty() && at < std::min(items.size(), k_most_cuts); ++at) {
    if (at > 0 && items[at] == items[at - 1]) continue;
    // Equal items change together, since it is often their being equal that matters.
    for (const Value& item : simpler_values(domain.item[0], items[at]))
      std::ranges::replace(values.emplace_back(Value{Value::Kind::list, "", items}).items, items[at], item);
  }
  return values;
}

}  // namespace

Flavour flavour_of_run(std::size_t index) {
  constexpr std::array turns = {Flavour::edges, Flavour::any,   Flavour::repeats, Flavour::small,
                                Flavour::mixed, Flavour::edges, Flavour::any};
  constexpr auto extremes = static_cast<std::size_t>(Flavour::edges);
  return index < extremes ? static_cast<Flavour>(index) : turns.at((index - extremes) % turns.size());
}

long long Dice::between(long long low, long long high) {
  return low + static_cast<long long>(random.next() % (static_cast<std::uint64_t>(high - low) + 1));
}

long long Dice::related_number(long long unit) {
  const auto earlier = [&] {
    return std::llround(std::clamp(random.pick(numbers_) * static_cast<double>(unit), -1e18, 1e18));
  };
  const long long one = earlier();
  const long long other = earlier();
  return random.pick(
      std::vector{one, one, one, one, one, -one, one + 1, one - 1, one + other, std::abs(one - other)});
}

long long Dice::number(long long low, long long high, long long unit, Flavour how) {
  const long long zero = std::clamp(0LL, low, high);
  if (how <= Flavour::highest) return how == Flavour::simplest ? zero : how == Flavour::lowest ? low : high;
  std::vector<long long> options;
  if (how == Flavour::edges) {
    std::vector<long long> marks;
    for (const long long mark : landmarks_->numbers) {
      if (mark * unit >= low && mark * unit <= high) marks.push_back(mark * unit);
    }
    options = {zero, zero, zero, low, high, low + 1, high - 1, unit, -unit};
    if (!marks.empty() && random.below(2) == 0) {
      const long long mark = random.pick(marks);
      options = {mark, mark, mark, mark - 1, mark + 1, mark * between(2, 25)};
    }
  } else if (how == Flavour::repeats && !numbers_.empty()) {
    options = {related_number(unit)};
  } else if (how == Flavour::small) {
    options = {zero +
               between(zero == high ? -k_largest_small : 0, zero == high ? 0 : k_largest_small) * unit};
  }
  std::erase_if(options, [&](long long option) { return option < low || option > high; });
  if (!options.empty()) return random.pick(options);
  // Half are of a smaller order of size, or a wide range would give only large ones.
  long long any = between(low, high);
  for (int halvings = random.below(2) * random.below(12); halvings > 0; --halvings)
    any = zero + (any - zero) / 2;
  return random.below(3) == 0 ? std::clamp(any / unit * unit, low, high) : any;
}

long long Dice::count(long long low, long long high, Flavour how) {
  if (how == Flavour::simplest) return std::clamp(1LL, low, high);
  return number(low, high, 1, how == Flavour::repeats ? Flavour::any : how);
}

void Dice::spell(const Pattern& pattern, Flavour how, std::string& text) {
  const bool is_short = how == Flavour::simplest || (how == Flavour::small && random.below(2) == 0);
  for (long long left = is_short ? pattern.least : count(pattern.least, pattern.most, how); left > 0;
       --left) {
    const std::size_t options = std::max(pattern.characters.size(), pattern.parts.size());
    const bool is_at_an_end = how == Flavour::edges && random.below(2) == 0;
    const std::size_t chosen = how <= Flavour::lowest || options == 0 ? 0
                               : how == Flavour::highest              ? options - 1
                               : is_at_an_end                         ? (options - 1) * random.below(2)
                                                                      : random.below(options);
    if (pattern.kind == Pattern::Kind::sequence) {
      for (const Pattern& part : pattern.parts) spell(part, how, text);
    } else if (pattern.kind == Pattern::Kind::choice) {
      spell(pattern.parts[chosen], how, text);
    } else {
      const bool repeats = how == Flavour::repeats && !text.empty() && has(pattern.characters, text.back());
      text += repeats && random.below(4) > 0 ? text.back() : pattern.characters[chosen];
    }
  }
}

std::string Dice::text(const Pattern& pattern, Flavour how) {
  std::string made;
  spell(pattern, how, made);
  Strings options;
  if (how == Flavour::repeats) options = texts_;
  if (how == Flavour::edges && random.below(2) == 0) {
    for (const std::string& mark : landmarks_->texts) {
      if (mark.size() > 1)
        options.push_back(mark + made.substr(std::min(mark.size(), made.size() - made.size() / 2)));
    }
  }
  std::erase_if(options, [&](const std::string& option) { return !pattern.matches(option); });
  return texts_.emplace_back(options.empty() ? made : random.pick(options));
}

Value Dice::list(const Domain& domain, Flavour how) {
  const long long length = count(domain.low, domain.high, how);
  Value made{Value::Kind::list};
  while (std::ssize(made.items) < length) {
    const long long room = length - std::ssize(made.items);
    const bool is_long = domain.repeats && random.below(2) == 0;
    const long long stretch = is_long ? count(1, room, Flavour::edges) : domain.repeats ? between(1, 3) : 1;
    Value item{
        Value::Kind::text,
        k_words.at(how == Flavour::simplest ? 0
                                            : random.below(how == Flavour::repeats ? 2 : k_words.size()))};
    if (!domain.item.empty()) item = draw(domain.item[0], how);
    made.items.insert(made.items.end(), std::min(stretch, room), item);
  }
  return made;
}

Value Dice::draw(const Domain& domain, Flavour how) {
  if (how == Flavour::mixed)
    how = static_cast<Flavour>(between(static_cast<int>(Flavour::edges), static_cast<int>(Flavour::any)));
  switch (domain.kind) {
    case Domain::Kind::one_of:
      if (how <= Flavour::highest) return how == Flavour::highest ? domain.choices.back() : domain.choices[0];
      return random.pick(domain.choices);
    case Domain::Kind::words:
      return {Value::Kind::text, as_typed(list(domain, how))};
    case Domain::Kind::pattern:
      return {Value::Kind::text, text(domain.pattern, how)};
    case Domain::Kind::list:
      return list(domain, how);
    default:
      break;
  }
  const long long unit = unit_of(domain);
  const bool is_a_choice =
      how > Flavour::highest && domain.high - domain.low < k_most_choices && how != Flavour::repeats;
  const long long units =
      is_a_choice ? between(domain.low, domain.high) : number(domain.low, domain.high, unit, how);
  numbers_.push_back(static_cast<double>(units) / static_cast<double>(unit));
  return number_value(domain, units);
}

Value Dice::draw(const Domain& domain) {
  return draw(domain, flavour);
}

Value Dice::draw_with_also(const Domain& domain) {
  const bool is_extra = !domain.also.empty() && flavour > Flavour::highest && random.below(4) == 0;
  return is_extra ? random.pick(domain.also) : draw(domain);
}

std::vector<Value> few_values(const Domain& domain) {
  if (domain.kind == Domain::Kind::one_of && std::ssize(domain.choices) <= k_most_choices)
    return domain.choices;
  std::vector<Value> values;
  if (domain.kind != Domain::Kind::integer || domain.high - domain.low >= k_most_choices) return values;
  for (long long number = domain.low; number <= domain.high; ++number)
    values.push_back(number_value(domain, number));
  return values;
}

std::vector<Value> simpler_values(const Domain& domain, const Value& value) {
  if (domain.kind == Domain::Kind::one_of) {
    const auto now = std::ranges::find(domain.choices, as_typed(value), as_typed);
    if (now == domain.choices.end()) return {};
    return {domain.choices.begin(),
            domain.choices.begin() + std::min<long long>(now - domain.choices.begin(), k_most_choices)};
  }
  if (domain.kind == Domain::Kind::pattern) return simpler_texts(domain.pattern, value.text);
  if (domain.kind < Domain::Kind::words) return simpler_numbers(domain, value.text);
  if (value.kind == Value::Kind::list) return simpler_lists(domain, value.items);
  // How a list of lists was nested cannot be told from its text.
  if (!domain.item.empty() && domain.item[0].kind >= Domain::Kind::words &&
      domain.item[0].kind != Domain::Kind::pattern)
    return {};
  std::vector<Value> words;
  for (std::string& word : split_words(value.text, " "))
    words.push_back({Value::Kind::text, std::move(word)});
  std::vector<Value> values = simpler_lists(domain, words);
  for (Value& simpler : values) simpler = {Value::Kind::text, as_typed(simpler)};
  return values;
}

}  // namespace fourcheck::console
