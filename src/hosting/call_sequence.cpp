#include "hosting/call_sequence.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <tuple>

#include "util/charset.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_kind_letters = "nbidtlsmo";
constexpr auto k_ways_to_return = std::to_array<std::string_view>(
    {"normally", "missing", "not-callable", "not-static", "wrong-arguments", "raised"});
/// Helpers stop at half of this.
constexpr int k_deepest_value = 32;

void append_value(std::string& text, const Value& value) {
  text += fmt::format("{}{}:", k_kind_letters.at(static_cast<int>(value.kind)), value.items.size());
  for (const char byte : value.text) {
    if (is_letter(byte) || is_digit(byte)) {
      text += byte;
    } else {
      text += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  for (const Value& item : value.items) append_value(text += ' ', item);
}

std::string unescaped_text(std::string_view word) {
  std::string text;
  for (std::size_t at = 0; at < word.size(); ++at) {
    auto byte = static_cast<unsigned char>(word[at]);
    if (byte == '%' && at + 2 < word.size()) {
      std::from_chars(word.data() + at + 1, word.data() + at + 3, byte, 16);
      at += 2;
    }
    text += static_cast<char>(byte);
  }
  return is_valid_utf8(text) ? text : visible_line(text);
}

bool is_well_formed(const Value& value) {
  const std::string_view digits = std::string_view(value.text).substr(value.text.starts_with('-') ? 1 : 0);
  const auto is_pair = [](const Value& item) {
    return item.kind == Value::Kind::list && item.items.size() == 2;
  };
  switch (value.kind) {
    case Value::Kind::truth:
      return value.text == "true" || value.text == "false";
    case Value::Kind::integer:
      return !digits.empty() && std::ranges::all_of(digits, is_digit);
    case Value::Kind::decimal:
      return digits == "nan" || digits == "inf" ||
             (!digits.empty() && is_digit(digits[0]) &&
              digits.find_first_not_of("0123456789.eE+-") == std::string_view::npos);
    case Value::Kind::map:
      return std::ranges::all_of(value.items, is_pair);
    default:
      return true;
  }
}

/// Whole numbers come in their own order, so that a set reads naturally.
bool comes_before(const Value& a, const Value& b) {
  const auto key = [](const Value& value) {
    return std::tuple(value.kind, value.kind == Value::Kind::integer ? to_integer(value.text) : std::nullopt,
                      std::string_view(value.text));
  };
  return key(a) != key(b) ? key(a) < key(b)
                          : std::ranges::lexicographical_compare(a.items, b.items, comes_before);
}

/// Takes its words from the start of `text`.
Value read_value(std::string_view& text, int depth = 0) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  const std::size_t colon = word.find(':');
  if (colon == std::string_view::npos || !has(k_kind_letters, word[0]) || depth > k_deepest_value)
    return {Value::Kind::object, "..."};
  Value value{static_cast<Value::Kind>(k_kind_letters.find(word[0])), unescaped_text(word.substr(colon + 1))};
  for (long long left = to_integer(word.substr(1, colon - 1)).value_or(0); left > 0 && !text.empty(); --left)
    value.items.push_back(read_value(text, depth + 1));
  if (!is_well_formed(value)) return {Value::Kind::object, "..."};
  if (value.kind == Value::Kind::set || value.kind == Value::Kind::map)
    std::ranges::sort(value.items, comes_before);
  return value;
}

}  // namespace

std::string encode_calls(const CallSequence& sequence) {
  std::string text = sequence.makes_an_object ? "*object\n" : "*functions\n";
  for (const Invocation& call : sequence.calls) {
    append_value(text, {Value::Kind::list, call.name, call.arguments});
    text += '\n';
  }
  return text;
}

Returned read_returned(const std::vector<std::string_view>& fields) {
  const auto value_in = [](std::string_view text) { return text.empty() ? Value{} : read_value(text); };
  const auto how = std::ranges::find(k_ways_to_return, fields.at(1)) - k_ways_to_return.begin();
  return {.how = static_cast<Returned::How>(how),
          .value = value_in(fields.at(4)),
          .detail = visible_line(fields.at(3), 2000),
          .arguments_after = value_in(fields.at(5)).items,
          .printed = static_cast<std::size_t>(std::max(to_integer(fields.at(2)).value_or(0), 0LL))};
}

void settle_returns(Outcome& outcome, const CallSequence& sequence) {
  std::vector<Returned>& returns = outcome.returns;
  const bool has_no_object =
      sequence.makes_an_object && !returns.empty() && returns[0].how != Returned::How::normally;
  const std::size_t expected = has_no_object ? 1 : sequence.calls.size();
  returns.resize(std::min(returns.size(), expected));
  if (outcome.exit.breach == Breach::output)
    std::erase_if(returns, [&](const Returned& one) { return one.printed > outcome.output.size(); });
  if (returns.size() < expected && outcome.exit.breach == Breach::none && !outcome.wanted_more_input)
    returns.push_back({.how = Returned::How::exited, .printed = outcome.output.size()});
  std::size_t last = 0;
  for (Returned& one : returns) {
    last = one.printed = std::clamp(one.printed, last, outcome.output.size());
    if (one.how == Returned::How::raised && !one.fault) one.fault = Fault{.message = one.detail};
  }
}

}  // namespace fourcheck
