#include "grading/console/generate.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_calls_of_a_function = 240;
/// Every so many sequences call a function thrice, which shows what it keeps between calls.
constexpr std::size_t k_repeated_every = 12;
constexpr std::size_t k_probing_sequences = 24;
constexpr std::size_t k_probing_calls_a_method = 3;
constexpr std::size_t k_sequences_on_a_new_object = 24;
constexpr std::size_t k_sequences_after_changes = 60;
constexpr int k_most_changes = 8;

using Methods = std::vector<const Function*>;

Invocation draw_call(const Function& function, Dice& dice) {
  Invocation call{function.name};
  for (const Domain& domain : function.arguments) call.arguments.push_back(dice.draw_with_also(domain));
  return call;
}

Plan plan_of(CallSequence calls, Flavour flavour, std::string focus = "") {
  return {.start = {.calls = std::move(calls), .focus = std::move(focus)}, .flavour = flavour};
}

void add_function(Generator& made, const Function& function, const std::string& group) {
  std::vector<Plan> plans;
  for (std::size_t i = 0; i < (function.arguments.empty() ? k_repeated_every : k_calls_of_a_function); ++i) {
    Dice dice = made.dice(flavour_of_run(i));
    CallSequence calls;
    for (int left = (i + 1) % k_repeated_every == 0 ? 3 : 1; left > 0; --left)
      calls.calls.push_back(draw_call(function, dice));
    plans.push_back(plan_of(std::move(calls), dice.flavour));
  }
  made.add_by_flavour(function.name, group, plans, made.try_all(plans));
}

/// A method's cases call no other methods than those that it depends on, and those that show its work. So one
/// wrong method fails few cases beside its own.
class ClassGenerator {
 public:
  ClassGenerator(Generator& made, const Class& tested, std::string group)
      : made_(made), class_(tested), group_(std::move(group)) {}

  void generate() {
    find_effects();
    for (const Function& method : class_.methods) {
      const Methods shown_by = valued_.contains(method.name) && !changes(method)
                                   ? Methods{}
                                   : select([&](const Function& other) { return affects(method, other); });
      const Methods prepared_by = select([&](const Function& other) {
        return affects(other, method) ||
               std::ranges::any_of(shown_by, [&](const Function* shower) { return affects(other, *shower); });
      });
      const std::string name = class_.constructor.name + "." + method.name;
      made_.add(name, group_, sequences(k_sequences_on_a_new_object, {}, method, shown_by));
      if (!prepared_by.empty())
        made_.add(name + ", after changes", group_,
                  sequences(k_sequences_after_changes, prepared_by, method, shown_by));
    }
  }

 private:
  Methods select(const std::function<bool(const Function&)>& is_wanted) const {
    Methods methods;
    for (const Function& method : class_.methods) {
      if (is_wanted(method)) methods.push_back(&method);
    }
    return methods;
  }

  bool affects(const Function& one, const Function& other) const {
    return effects_.contains({one.name, other.name});
  }
  bool changes(const Function& method) const {
    return std::ranges::any_of(class_.methods, [&](const Function& other) { return affects(method, other); });
  }

  /// Makes random calls, and the same again without each method.
  void find_effects() {
    std::vector<Plan> plans;
    for (std::size_t i = 0; i < k_probing_sequences; ++i) {
      Dice dice = made_.dice(i % 2 == 0 ? Flavour::small : Flavour::any);
      CallSequence calls{true, {draw_call(class_.constructor, dice)}};
      while (calls.calls.size() <= class_.methods.size() * k_probing_calls_a_method)
        calls.calls.push_back(draw_call(dice.random.pick(class_.methods), dice));
      plans.push_back(plan_of(std::move(calls), dice.flavour));
    }
    for (const Plan& plan : plans) {
      const Run whole = made_.conversation.solution.attempt(plan.start).run;
      for (const Function& method : class_.methods) compare_without(method.name, whole);
    }
  }

  void compare_without(const std::string& name, const Run& whole) {
    Script script = whole.script;
    std::erase_if(script.calls.calls, [&](const Invocation& call) { return call.name == name; });
    const Run without = made_.conversation.solution.attempt(script).run;
    for (std::size_t i = 1, j = 1; i < whole.returns.size(); ++i) {
      const std::string& called = whole.script.calls.calls[i].name;
      const Returned& one = whole.returns[i];
      if (one.value.kind != Value::Kind::none || !whole.turns[i].empty()) valued_.insert(called);
      if (called == name || j >= without.returns.size()) continue;
      if (one.how != without.returns[j].how || one.value != without.returns[j].value ||
          whole.turns[i] != without.turns[j])
        effects_.emplace(name, called);
      ++j;
    }
  }

  std::vector<Run> sequences(std::size_t count, const Methods& prepared_by, const Function& method,
                             const Methods& shown_by) {
    std::vector<Plan> plans;
    for (std::size_t i = 0; i < count; ++i) {
      Dice dice = made_.dice(flavour_of_run(i));
      CallSequence calls{true, {draw_call(class_.constructor, dice)}};
      for (int left = prepared_by.empty() ? 0 : dice.random.between(1, k_most_changes); left > 0; --left)
        calls.calls.push_back(draw_call(*dice.random.pick(prepared_by), dice));
      calls.calls.push_back(draw_call(method, dice));
      // One that changes things itself would hide what this one did.
      for (const Function* shower : shown_by) {
        const bool is_plain = !changes(*shower) || std::ranges::all_of(shown_by, [&](const Function* other) {
          return changes(*other);
        });
        if (shower != &method && is_plain) calls.calls.push_back(draw_call(*shower, dice));
      }
      plans.push_back(plan_of(std::move(calls), dice.flavour, method.name));
    }
    return made_.finish_all(plans);
  }

  Generator& made_;
  const Class& class_;
  std::string group_;
  std::set<std::pair<std::string, std::string>>
      effects_;                   ///< Calls of the first change what the second gives.
  std::set<std::string> valued_;  ///< Methods that return or print something.
};

}  // namespace

void generate_calls(Generator& generator) {
  const std::string group = group_for_runs(generator.spec, group::k_functions);
  for (const Function& function : generator.lab.functions) add_function(generator, function, group);
  for (const Class& tested : generator.lab.classes) ClassGenerator(generator, tested, group).generate();
}

}  // namespace fourcheck::console
