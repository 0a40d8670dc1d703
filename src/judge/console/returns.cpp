#include "judge/console/returns.hpp"

#include <fmt/format.h>

#include "judge/explain.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

using Kind = Value::Kind;

constexpr std::size_t k_longest_value_shown = 160;

std::string respell_name(const std::string& name, bool in_camel_case) {
  if (name == "toString" || name == "__str__" || name == "__repr__")
    return in_camel_case ? "toString" : "__str__";
  std::string spelt;
  for (const char c : name) {
    if (in_camel_case && spelt.size() > 1 && spelt.ends_with('_')) {
      spelt.back() = is_letter(c) ? static_cast<char>(lower(c) - 'a' + 'A') : c;
    } else if (!in_camel_case && c != lower(c) && !spelt.empty()) {
      (spelt += '_') += lower(c);
    } else {
      spelt += c;
    }
  }
  return spelt;
}

bool is_number(const Value& value) {
  return value.kind == Kind::integer || value.kind == Kind::decimal;
}

bool is_same_result(const Value& due, const Value& given, const Closeness& closeness) {
  if (is_number(due) && is_number(given) && (due.kind == Kind::decimal || given.kind == Kind::decimal)) {
    return is_close(std::strtod(due.text.c_str(), nullptr), std::strtod(given.text.c_str(), nullptr),
                    due.kind == Kind::decimal ? closeness : Closeness{.relative = 0});
  }
  // An object need not say how it is printed, unless the solution's does.
  if (due.kind == Kind::object && due.items.empty()) return given.kind == due.kind && given.text == due.text;
  const auto is_same_item = [&](const Value& one, const Value& other) {
    return is_same_result(one, other, closeness);
  };
  return due.kind == given.kind && due.text == given.text &&
         std::ranges::equal(due.items, given.items, is_same_item);
}

std::string spell_all(const std::vector<Value>& values, std::string_view language) {
  Strings spelt;
  for (const Value& value : values) spelt.push_back(spell(value, language));
  return join(spelt, ", ");
}

std::string shown(std::string_view code) {
  return visible_line(code, k_longest_value_shown);
}

/// With its type where that is the difference.
std::string describe_result(const Value& value, const Value& other, std::string_view language) {
  const bool differs = value.kind != other.kind;
  const char* type = differs && value.kind == Kind::text            ? "the text "
                     : is_number(value) && other.kind == Kind::text ? "the number "
                                                                    : "";
  return type + shown(spell(value, language));
}

}  // namespace

CallSequence in_language(CallSequence calls, std::string_view from, std::string_view to) {
  for (std::size_t i = calls.makes_an_object ? 1 : 0; from != to && i < calls.calls.size(); ++i)
    calls.calls[i].name = respell_name(calls.calls[i].name, to == "java");
  return calls;
}

std::string spell(const Value& value, std::string_view language) {
  const bool is_python = language == "python";
  switch (value.kind) {
    case Kind::none:
      return is_python ? "None" : "null";
    case Kind::truth:
      return !is_python ? value.text : value.text == "true" ? "True" : "False";
    case Kind::decimal:
      return value.text + (value.text.find_first_not_of("-0123456789") == std::string::npos ? ".0" : "");
    case Kind::text: {
      std::string text = value.text;
      for (const auto& [byte, escape] : {std::pair("\\", "\\\\"), {"\"", "\\\""}, {"\n", "\\n"}})
        text = reference::fill_in(std::move(text), byte, escape);
      return "\"" + text + "\"";
    }
    case Kind::list:
      return "[" + spell_all(value.items, language) + "]";
    case Kind::set:
      return "{" + spell_all(value.items, language) + "}";
    case Kind::map: {
      Strings pairs;
      for (const Value& pair : value.items)
        pairs.push_back(pair.items.size() == 2
                            ? spell(pair.items[0], language) + ": " + spell(pair.items[1], language)
                            : "...");
      return "{" + join(pairs, ", ") + "}";
    }
    case Kind::object:
      return fmt::format("<{} object{}{}>", value.text, value.items.empty() ? "" : ": ",
                         spell_all(value.items, language));
    default:
      return value.text;
  }
}

std::string spell(const Invocation& call, std::string_view language) {
  return call.name + "(" + spell_all(call.arguments, language) + ")";
}

Strings spell(const CallSequence& calls, std::string_view language) {
  Strings lines;
  for (const Invocation& call : calls.calls) {
    const char* before = !calls.makes_an_object ? ""
                         : !lines.empty()       ? "it."
                         : language == "python" ? "it = "
                                                : "var it = new ";
    lines.push_back(visible(before + spell(call, language)) + (language == "python" ? "" : ";"));
  }
  return lines;
}

std::string CallCheck::why_not_made(const Invocation& call, const Returned& given) const {
  switch (given.how) {
    case Returned::How::missing: {
      Strings names = split_words(given.detail);
      std::erase_if(names, [&](const std::string& name) { return required.contains(name); });
      const std::optional<std::string> near = nearest(call.name, names);
      return fmt::format("The lab requires {}, which your program does not have.{}", call.name,
                         near ? " It has " + quote(*near) + "." : "");
    }
    case Returned::How::not_callable:
      return fmt::format(
          "The lab calls {0}(), but your {0} is a variable or a property, and cannot be called.", call.name);
    case Returned::How::not_static:
      return fmt::format("{} must be static.", call.name);
    case Returned::How::wrong_arguments:
      return fmt::format("The lab calls {}, but yours takes ({}).", shown(spell(call, language)),
                         shown(given.detail));
    case Returned::How::exited:
      return fmt::format("{} ended the program, and should have returned.", shown(spell(call, language)));
    case Returned::How::raised:
      return fmt::format("{} crashed: {}.", shown(spell(call, language)),
                         given.fault ? describe_fault(*given.fault) : shown(given.detail));
    default:
      return "";
  }
}

std::string CallCheck::fault_in(const Invocation& call, const Returned& due, const Returned& given,
                                bool is_void) const {
  const std::string code = shown(spell(call, language));
  if (due.how == Returned::How::raised && (given.how == due.how || given.how == Returned::How::normally)) {
    if (given.how == due.how && (given.detail == due.detail || !is_solutions_language)) return "";
    return fmt::format("{} should raise {}, but it {}.", code,
                       is_solutions_language ? due.detail : "an exception",
                       given.how == due.how ? "raised " + shown(given.detail)
                                            : "returned " + shown(spell(given.value, language)));
  }
  if (given.how != Returned::How::normally) return why_not_made(call, given);
  if (!is_void && !is_same_result(due.value, given.value, closeness)) {
    return fmt::format("{} should return {}, but it returned {}.", code,
                       describe_result(due.value, given.value, language),
                       describe_result(given.value, due.value, language));
  }
  // Changing a list is part of the job only where the solution does it and returns nothing.
  for (std::size_t i = 0; is_void && i < std::min({due.arguments_after.size(), given.arguments_after.size(),
                                                   call.arguments.size()});
       ++i) {
    const Value& wanted = due.arguments_after[i];
    if (wanted.kind == Kind::list && !is_same_result(wanted, given.arguments_after[i], closeness)) {
      return fmt::format("{} should leave its list as {}, but it left {}.", code,
                         shown(spell(wanted, language)), shown(spell(given.arguments_after[i], language)));
    }
  }
  return "";
}

}  // namespace fourcheck::console
