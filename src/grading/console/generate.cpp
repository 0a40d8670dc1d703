#include "grading/console/generate.hpp"

#include <array>

namespace fourcheck::console {
namespace {

constexpr std::size_t k_fewest_runs_to_split = 12;

}  // namespace

Plan Generator::plan(std::size_t index, int rounds, Strings choices) {
  const Flavour flavour = flavour_of_run(index / std::max<std::size_t>(lab.arguments.size(), 1));
  return {conversation.opening(index, dice(flavour)), std::move(choices), rounds, flavour, ++streams_};
}

std::vector<std::optional<Run>> Generator::try_all(const std::vector<Plan>& plans) {
  std::vector<std::optional<Run>> runs(plans.size());
  std::vector<Dropped> each(plans.size());
  platform.for_each(plans.size(),
                    [&](std::size_t i, int) { runs[i] = conversation.finish(plans[i], each[i]); });
  for (const Dropped& one : each) dropped.add(one);
  finished += std::ranges::count_if(runs, [](const std::optional<Run>& run) { return run.has_value(); });
  return runs;
}

std::vector<Run> Generator::finish_all(const std::vector<Plan>& plans) {
  std::vector<Run> runs;
  for (std::optional<Run>& run : try_all(plans)) {
    if (run) runs.push_back(std::move(*run));
  }
  return runs;
}

void Generator::add(std::string name, std::string_view group, std::vector<Run>&& runs) {
  std::map<std::pair<std::pair<std::size_t, std::size_t>, Strings>, Run> distinct;
  for (Run& run : runs) distinct.try_emplace({run.script.size(), encode(run.script)}, std::move(run));
  if (distinct.empty()) return;
  RunSet& set = sets.emplace_back(RunSet{std::move(name), std::string(group)});
  for (auto& [order, run] : distinct) set.runs.push_back(std::move(run));
}

void Generator::add_by_flavour(const std::string& name, std::string_view group,
                               const std::vector<Plan>& plans, std::vector<std::optional<Run>> runs) {
  std::map<Strings, bool> is_edgy;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (const std::optional<Run>& run = runs[i])
      is_edgy[encode(run->script)] |= plans[i].flavour != Flavour::any;
  }
  const bool has_others = std::ranges::any_of(is_edgy, [](const auto& run) { return !run.second; });
  const bool is_split = has_others && is_edgy.size() >= k_fewest_runs_to_split;
  std::array<std::vector<Run>, 2> halves;
  for (std::optional<Run>& run : runs) {
    if (run) halves.at(is_split && is_edgy[encode(run->script)] ? 1 : 0).push_back(std::move(*run));
  }
  add(name, group, std::move(halves[0]));
  add(name + ", with edges and repeats", group, std::move(halves[1]));
}

}  // namespace fourcheck::console
