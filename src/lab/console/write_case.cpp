#include "lab/console/write_case.hpp"

#include <span>

namespace fourcheck::console {
namespace {

std::string list_to_yaml(const std::vector<Value>& values) {
  Strings items;
  for (const Value& value : values) {
    items.push_back(value.kind == Value::Kind::none   ? "null"
                    : value.kind == Value::Kind::list ? list_to_yaml(value.items)
                    : value.kind == Value::Kind::text ? yaml_string(value.text)
                                                      : value.text);
  }
  return "[" + join(items, ", ") + "]";
}

std::string texts_to_yaml(Strings texts) {
  for (std::string& text : texts) text = yaml_string(text);
  return "[" + join(texts, ", ") + "]";
}

std::string call_to_yaml(const Invocation& call) {
  return "{" + call.name + ": " + list_to_yaml(call.arguments) + "}";
}

}  // namespace

std::string script_to_yaml(const Script& script) {
  std::string text;
  if (!script.command_line().empty()) text += "    arguments: " + texts_to_yaml(script.command_line()) + "\n";
  if (!script.is_calls()) return text + "    inputs: " + texts_to_yaml(script.lines) + "\n";
  std::span<const Invocation> calls = script.calls.calls;
  if (script.calls.makes_an_object) {
    text += "    new: " + call_to_yaml(calls[0]) + "\n";
    calls = calls.subspan(1);
  }
  if (!calls.empty()) text += "    calls:\n";
  for (const Invocation& call : calls) text += "      - " + call_to_yaml(call) + "\n";
  return text;
}

}  // namespace fourcheck::console
