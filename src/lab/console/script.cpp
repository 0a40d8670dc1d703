#include "lab/console/script.hpp"

#include "lab/console/console_spec.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_most_written_steps = 1000;
constexpr int k_deepest_value = 200;

Json json_of(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values)
    list.push_back({static_cast<int>(value.kind), value.text, json_of(value.items)});
  return list;
}

std::vector<Value> values_in(const Json& list) {
  std::vector<Value> values;
  for (const Json& value : list)
    values.push_back({static_cast<Value::Kind>(value.at(0).get<int>()), value.at(1), values_in(value.at(2))});
  return values;
}

void add_words(const std::vector<Value>& values, Strings& words) {
  for (const Value& value : values) {
    if (value.kind != Value::Kind::list) words.push_back(value.text);
    add_words(value.items, words);
  }
}

/// A list, a text of several lines, or words.
Strings written_lines(const YamlNode& node) {
  std::vector<YamlNode> items = node.children;
  if (!node.is_list()) {
    const auto add = [&](std::string_view line) { items.emplace_back(node).value = line; };
    if (contains(node.text(), "\n")) {
      std::ranges::for_each(split_lines(node.text()), add);
    } else {
      std::ranges::for_each(split_words(node.text()), add);
    }
  }
  Strings lines;
  for (const YamlNode& item : items) lines.push_back(parse_line(item));
  return lines;
}

/// `name`, or `name: [arguments]`.
Invocation written_call(const YamlNode& node) {
  if (node.is_map() && node.members().size() != 1)
    node.fail("write each call like 'count_runs: [[1, 1, 2]]'");
  Invocation call{node.is_map() ? node.members()[0].key : node.text()};
  if (identifiers_in(call.name) != Strings{call.name})
    node.fail(quote(call.name) + " is not a name; write each call like 'count_runs: [[1, 1, 2]]'");
  if (node.is_map()) {
    for (const YamlNode& argument : node.members()[0].items())
      call.arguments.push_back(parse_value(argument));
  }
  return call;
}

Script written_script(const YamlNode& node) {
  Script script;
  if (const YamlNode* inputs = node.find("inputs")) script.lines = written_lines(*inputs);
  if (const YamlNode* arguments = node.find("arguments")) {
    for (std::string& word : written_lines(*arguments))
      script.arguments.push_back({Value::Kind::text, std::move(word)});
  }
  if (const YamlNode* made = node.find("new")) script.calls = {true, {written_call(*made)}};
  if (const YamlNode* calls = node.find("calls")) {
    for (const YamlNode& call : calls->is_list() ? calls->items() : std::vector{*calls})
      script.calls.calls.push_back(written_call(call));
  }
  const bool runs = node.find("inputs") != nullptr || node.find("arguments") != nullptr;
  if (runs == script.is_calls())
    node.fail("a case has either 'inputs' and 'arguments', or 'new' and 'calls'");
  if (script.size().first > k_most_written_steps)
    node.fail("this case has more than the limit of " + count_of(k_most_written_steps, "line") + " or calls");
  return script;
}

}  // namespace

Strings Script::command_line() const {
  Strings words;
  add_words(arguments, words);
  return words;
}

std::pair<std::size_t, std::size_t> Script::size() const {
  Strings words = command_line();
  words.insert(words.end(), lines.begin(), lines.end());
  const std::size_t steps = words.size() + calls.calls.size();
  for (const Invocation& call : calls.calls) add_words(call.arguments, words);
  return {steps, join(words, " ").size()};
}

Strings encode(const Script& script) {
  if (script.arguments.empty() && script.form < 0 && !script.is_calls() && !script.ends_input)
    return script.lines;
  Json calls = Json::array();
  for (const Invocation& call : script.calls.calls)
    calls.push_back(Json::array({call.name, json_of(call.arguments)}));
  const Json rest = Json::array({json_of(script.arguments), script.form, script.calls.makes_an_object, calls,
                                 script.focus, script.ends_input});
  Strings inputs = script.lines;
  // No typed line holds a line feed.
  inputs.insert(inputs.begin(), "\n" + json_text(rest));
  return inputs;
}

Script decode_script(const Strings& inputs) {
  if (inputs.empty() || !inputs[0].starts_with('\n')) return {.lines = inputs};
  const Json rest = parse_json(inputs[0], k_deepest_value);
  Script script{values_in(rest.at(0)), rest.at(1), {inputs.begin() + 1, inputs.end()},
                {rest.at(2)},          rest.at(4), rest.at(5)};
  for (const Json& call : rest.at(3)) script.calls.calls.push_back({call.at(0), values_in(call.at(1))});
  return script;
}

std::string encode_values(const std::vector<Value>& values) {
  return json_text(json_of(values));
}

std::vector<Value> decode_values(const std::string& text) {
  return values_in(parse_json(text, k_deepest_value));
}

Case parse_console_case(const YamlNode& node, const Spec& spec) {
  node.allow_keys(
      {"name", "inputs", "arguments", "new", "calls", "group", "hidden", "handout", "lab", "cases"});
  const Script script = written_script(node);
  Case parsed{.group = group_for_runs(spec, script.is_calls() ? group::k_functions : group::k_logic),
              .inputs = encode(script)};
  if (const YamlNode* named = node.find("group")) {
    Strings groups;
    for (const RubricGroup& entry : spec.rubric) {
      if (entry.name != group::k_format) groups.push_back(entry.name);
    }
    parsed.group = groups[named->choice(groups)];
  }
  if (parsed.group.empty()) node.fail("the lab's rubric has no group for this case");
  if (const YamlNode* name = node.find("name")) parsed.name = visible_line(trim(name->text()));
  node.read("hidden", parsed.hidden);
  node.read("handout", parsed.is_from_handout);
  return parsed;
}

}  // namespace fourcheck::console
