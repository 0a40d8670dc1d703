#include "lab/console/domain.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lab/cases.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr long long k_largest_whole = 1'000'000'000'000'000'000;
constexpr double k_largest_decimal = 1e12;
constexpr int k_usual_places = 2;
constexpr int k_most_places = 6;
constexpr long long k_most_words = 50;
constexpr long long k_most_items = 1000;
constexpr long long k_most_items_in_all = 10'000;
constexpr long long k_usual_longest_list = 8;

/// The two ends of `1..7`, `[1, 7]` or `7`.
std::pair<YamlNode, YamlNode> ends_in(const YamlNode& node) {
  std::pair ends(node, node);
  if (node.is_list() && node.items().size() == 2) {
    ends = {node.items()[0], node.items()[1]};
    ends.first.key = ends.second.key = node.key;
  } else if (const std::size_t dots = node.text().find(".."); dots != std::string::npos) {
    ends.first.value.erase(dots);
    ends.second.value.erase(0, dots + 2);
  }
  return ends;
}

void read_range(const YamlNode& node, long long least, long long most, Domain& domain) {
  const auto [low, high] = ends_in(node);
  try {
    const double scale = std::pow(10, domain.places);
    const auto read = [&](const YamlNode& end) {
      return domain.kind == Domain::Kind::decimal
                 ? std::llround(end.number(-k_largest_decimal, k_largest_decimal) * scale)
                 : end.integer(least, most);
    };
    domain.low = read(low);
    domain.high = read(high);
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) + "; write a range like 1..7");
  }
  if (domain.low > domain.high) node.fail("a range starts with its smaller end, like 1..7");
}

std::vector<Value> parse_values(const YamlNode& node) {
  if (!node.is_list()) return {parse_value(node)};
  return parse_value(node).items;
}

long long most_items_in(const Domain& domain) {
  return domain.item.empty() ? 1 : std::max(domain.high, 1LL) * most_items_in(domain.item[0]);
}

void read_list(const YamlNode& node, Domain& domain) {
  domain.item = {parse_domain(node.require("list"))};
  domain.low = 1;
  domain.high = k_usual_longest_list;
  if (const YamlNode* length = node.find("length")) read_range(*length, 0, k_most_items, domain);
  node.read("repeats", domain.repeats);
  if (most_items_in(domain) > k_most_items_in_all)
    node.fail("this list could hold more than the limit of " + count_of(k_most_items_in_all, "item"));
}

}  // namespace

Value parse_value(const YamlNode& node) {
  if (node.is_null()) return {};
  if (node.is_list()) {
    Value list{Value::Kind::list};
    for (const YamlNode& item : node.items()) list.items.push_back(parse_value(item));
    return list;
  }
  const std::string& text = node.text();
  if (node.is_quoted) return {Value::Kind::text, text};
  if (text == "true" || text == "false") return {Value::Kind::truth, text};
  const std::vector<std::string_view> halves =
      split(std::string_view(text).substr(text.starts_with('-')), '.');
  const auto is_digits = [](std::string_view half) {
    return !half.empty() && std::ranges::all_of(half, is_digit);
  };
  const bool is_number = halves.size() <= 2 && std::ranges::all_of(halves, is_digits) &&
                         (halves[0] == "0" || halves[0][0] != '0');
  return {!is_number           ? Value::Kind::text
          : halves.size() == 1 ? Value::Kind::integer
                               : Value::Kind::decimal,
          text};
}

Domain parse_domain(const YamlNode& node, const Strings& other_keys) {
  if (!node.is_map()) return {.choices = {parse_value(node)}};
  const Strings kinds = {"one_of", "int", "decimal", "words", "pattern", "list"};
  Strings keys = kinds;
  keys.insert(keys.end(), other_keys.begin(), other_keys.end());
  keys.emplace_back("also");
  if (node.find("decimal") != nullptr) keys.emplace_back("places");
  if (node.find("list") != nullptr) keys.insert(keys.end(), {"length", "repeats"});
  node.allow_keys(keys);
  const auto is_given = [&](const std::string& kind) { return node.find(kind) != nullptr; };
  if (std::ranges::count_if(kinds, is_given) != 1)
    node.fail("give exactly one of " + join_prose(kinds, "or"));
  const auto kind = std::ranges::find_if(kinds, is_given);
  const YamlNode& given = node.require(*kind);

  Domain domain{static_cast<Domain::Kind>(kind - kinds.begin())};
  if (const YamlNode* also = node.find("also")) domain.also = parse_values(*also);
  switch (domain.kind) {
    case Domain::Kind::one_of:
      domain.choices = parse_values(given);
      if (domain.choices.empty()) given.fail("'one_of' lists no value");
      break;
    case Domain::Kind::decimal:
      domain.places = k_usual_places;
      node.read("places", domain.places, 1, k_most_places);
      [[fallthrough]];
    case Domain::Kind::integer:
      read_range(given, -k_largest_whole, k_largest_whole, domain);
      break;
    case Domain::Kind::words:
      read_range(given, 0, k_most_words, domain);
      break;
    case Domain::Kind::pattern:
      domain.pattern = parse_pattern(given);
      break;
    case Domain::Kind::list:
      read_list(node, domain);
  }
  return domain;
}

std::string as_typed(const Value& value) {
  Strings items;
  for (const Value& item : value.items) items.push_back(as_typed(item));
  return value.text + join(items, " ");
}

std::string parse_line(const YamlNode& node) {
  std::string line = as_typed(parse_value(node));
  if (line.size() > k_longest_input_line ||
      line.find_first_of(std::string_view("\n\r\0", 3)) != std::string::npos)
    node.fail(fmt::format("{} must be one line of at most {} bytes", quote(line), k_longest_input_line));
  return line;
}

}  // namespace fourcheck::console
