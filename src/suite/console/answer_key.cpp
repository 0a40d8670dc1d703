#include "suite/console/answer_key.hpp"

#include "util/errors.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr int k_key_format = 1;
constexpr int k_deepest_key = 200;

Json json_of_run(const Run& run) {
  Json returns = Json::array();
  for (const Returned& returned : run.returns) {
    returns.push_back({{"raises", returned.how == Returned::How::raised ? returned.detail : ""},
                       {"value", encode_values({returned.value})},
                       {"arguments", encode_values(returned.arguments_after)}});
  }
  return {{"script", encode(run.script)}, {"turns", run.turns},
          {"situations", run.situations}, {"prompts", run.prompts},
          {"returns", returns},           {"goes_on", run.goes_on},
          {"is_ended", run.is_ended},     {"tests_ending", run.tests_ending}};
}

Run run_in(const Json& json) {
  Run run{.script = decode_script(json.at("script").get<Strings>()),
          .turns = json.at("turns").get<Strings>(),
          .situations = json.at("situations").get<Strings>(),
          .prompts = json.at("prompts").get<Strings>(),
          .goes_on = json.at("goes_on"),
          .is_ended = json.at("is_ended"),
          .tests_ending = json.at("tests_ending")};
  for (const Json& returned : json.at("returns")) {
    const std::string raises = returned.at("raises");
    run.returns.push_back({.how = raises.empty() ? Returned::How::normally : Returned::How::raised,
                           .value = decode_values(returned.at("value")).at(0),
                           .detail = raises,
                           .arguments_after = decode_values(returned.at("arguments"))});
  }
  const std::size_t calls = run.script.calls.calls.size();
  const std::size_t turns = calls > 0 ? calls : run.script.lines.size() + 1;
  if (run.turns.size() != turns || run.situations.size() != turns || run.prompts.size() != turns ||
      run.returns.size() != calls)
    throw std::length_error("the parts of a run do not fit together");
  return run;
}

}  // namespace

Strings cut_at(std::string_view output, const std::vector<std::size_t>& offsets) {
  Strings turns;
  std::size_t from = 0;
  for (const std::size_t offset : offsets) {
    const std::size_t to = std::clamp(offset, from, output.size());
    turns.emplace_back(output.substr(from, to - from));
    from = to;
  }
  turns.emplace_back(output.substr(from));
  return turns;
}

Strings turns_in(const Outcome& outcome) {
  std::vector<std::size_t> offsets = outcome.returns.empty() ? outcome.reads : std::vector<std::size_t>{};
  for (const Returned& returned : outcome.returns) offsets.push_back(returned.printed);
  return cut_at(outcome.output, offsets);
}

void remove_hidden_sets(AnswerKey& key) {
  if (std::erase_if(key.sets, [](const RunSet& set) { return set.hidden; }) == 0) return;
  std::string printed;
  for (const RunSet& set : key.sets) {
    for (const Run& run : set.runs) printed += lower(run.output());
  }
  std::erase_if(key.words, [&](const std::string& word) { return !contains(printed, word); });
}

bool has_turns_like(const Run& run, const Outcome& outcome) {
  const bool reads_ahead =
      outcome.saw_end_of_input && !outcome.reads.empty() && outcome.reads.front() == outcome.reads.back();
  return !outcome.reads.empty() && (!reads_ahead || run.script.lines.size() == 1);
}

std::string key_to_json(const AnswerKey& key) {
  Json sets = Json::array();
  for (const RunSet& set : key.sets) {
    Json runs = Json::array();
    for (const Run& run : set.runs) runs.push_back(json_of_run(run));
    sets.push_back({{"name", set.name},
                    {"group", set.group},
                    {"generated", set.is_generated},
                    {"hidden", set.hidden},
                    {"handout", set.is_from_handout},
                    {"runs", std::move(runs)}});
  }
  return json_text(Json{{"format", k_key_format},
                        {"language", key.language},
                        {"words", key.words},
                        {"cases", std::move(sets)}}) +
         "\n";
}

AnswerKey parse_answer_key(std::string_view text, const std::string& file) {
  try {
    const Json json = parse_json(text, k_deepest_key);
    if (json.at("format") != k_key_format)
      throw std::range_error("it was written by a newer fourcheck; please upgrade");
    AnswerKey key{json.at("language"), json.at("words").get<Vocabulary>()};
    for (const Json& set : json.at("cases")) {
      key.sets.push_back(
          {set.at("name"), set.at("group"), {}, set.at("generated"), set.at("hidden"), set.at("handout")});
      for (const Json& run : set.at("runs")) key.sets.back().runs.push_back(run_in(run));
    }
    return key;
  } catch (const Json::exception&) {
    throw InputError(visible_line(file, 500) + ": this answer key is damaged; make the package again");
  } catch (const std::exception& error) {
    throw InputError(visible_line(file, 500) + ": this answer key cannot be used: " + error.what());
  }
}

}  // namespace fourcheck::console
