#include "learn/console/guess_calls.hpp"

#include <fmt/format.h>

#include "grading/console/solution.hpp"
#include "learn/console/guess_answer.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_tries = 120;
constexpr std::size_t k_most_parameters = 8;

/// A domain, and two values from it.
struct ArgumentKind {
  std::string yaml;
  std::array<Value, 2> examples;
};

ArgumentKind scalar_kind(std::string yaml, Value::Kind kind, const std::string& one,
                         const std::string& other) {
  return {std::move(yaml), {Value{kind, one}, Value{kind, other}}};
}

ArgumentKind list_kind(const ArgumentKind& item) {
  const auto& [one, other] = item.examples;
  return {
      fmt::format("{{list: {}, length: 1..20, repeats: true}}", item.yaml),
      {Value{Value::Kind::list, "", {one, other}}, Value{Value::Kind::list, "", {other, other, one, one}}}};
}

/// The likeliest first. A declared type settles it.
std::vector<ArgumentKind> kinds_for(const Routine& routine, const Parameter& parameter) {
  const ArgumentKind whole = scalar_kind("{int: 0..15}", Value::Kind::integer, "3", "12");
  const ArgumentKind decimal = scalar_kind("{decimal: -100..100}", Value::Kind::decimal, "2.5", "7.25");
  const ArgumentKind truth = scalar_kind("{one_of: [true, false]}", Value::Kind::truth, "true", "false");
  const ArgumentKind word = scalar_kind("{words: 1..1}", Value::Kind::text, "ada", "Bo");
  const ArgumentKind letter = scalar_kind("{pattern: \"[a-f]\"}", Value::Kind::text, "a", "f");
  std::vector<ArgumentKind> texts = {word, letter,
                                     scalar_kind("{pattern: \"[1-9]{2}\"}", Value::Kind::text, "12", "47")};
  const std::string names = routine.name + " " + parameter.name;
  const std::optional<DomainGuess> digits = digits_named_in(names);
  if (digits) {
    const std::string& example = digits->options[0];
    texts.insert(texts.begin(), scalar_kind(digits->yaml(), Value::Kind::text, example, example + example));
  }
  if (mentions(parameter.name, {"char", "digit", "letter"})) texts.insert(texts.begin(), letter);

  const std::string& type = parameter.type;
  std::vector<ArgumentKind> kinds = mentions(type, {"str"})               ? texts
                                    : mentions(type, {"char"})            ? std::vector{letter}
                                    : mentions(type, {"double", "float"}) ? std::vector{decimal}
                                    : mentions(type, {"bool"})            ? std::vector{truth}
                                                                          : std::vector{whole};
  if (mentions(type, {"[", "list"})) return {list_kind(kinds[0]), list_kind(word)};
  if (!type.empty()) return kinds;
  const bool is_text = mentions(parameter.name, {"str", "name", "text", "word", "char", "digit", "letter",
                                                 "species", "sentence", "message", "title", "image"}) ||
                       parameter.name == "s" || digits_named_in(parameter.name);
  kinds.insert(is_text ? kinds.begin() : kinds.end(), texts.begin(), texts.end());
  const bool is_list =
      !is_text && (mentions(parameter.name, {"list", "lst", "data", "arr"}) || parameter.name.ends_with('s'));
  kinds.insert(is_list ? kinds.begin() : kinds.end(), {list_kind(whole), list_kind(word)});
  return kinds;
}

struct Signature {
  std::string yaml;
  Invocation example;
};

class CallSearch {
 public:
  CallSearch(const Built& program, const Source& source, Job blank)
      : source_(source),
        blank_(std::move(blank)),
        pace_(program.facts().speeds),
        runner_(program.runner(Task::call, pace_)) {}

  /// `before` makes the object, if it needs one.
  std::optional<Signature> signature_of(const Routine& routine, const CallSequence& before) {
    if (routine.parameters.size() > k_most_parameters) return std::nullopt;
    std::vector<std::vector<ArgumentKind>> kinds;
    std::size_t combinations = 1;
    for (const Parameter& parameter : routine.parameters) {
      // A function's optional argument is more often the solution's own idea than the handout's.
      if (parameter.is_optional && !routine.is_constructor()) break;
      combinations *= kinds.emplace_back(kinds_for(routine, parameter)).size();
    }
    for (std::size_t attempt = 0; attempt < std::min(combinations, k_most_tries); ++attempt) {
      std::array<Invocation, 2> calls;
      calls.fill({routine.is_constructor() ? routine.owner : routine.name});
      Strings yaml;
      std::size_t rest = attempt;
      for (const std::vector<ArgumentKind>& options : kinds) {
        const ArgumentKind& kind = options[rest % options.size()];
        rest /= options.size();
        yaml.push_back(kind.yaml);
        for (const int i : {0, 1}) calls.at(i).arguments.push_back(kind.examples.at(i));
      }
      const std::optional<bool> first = returns(before, calls[0]);
      if (!first) break;
      if (*first && returns(before, calls[1]).value_or(false))
        return Signature{"[" + join(yaml, ", ") + "]", calls[0]};
    }
    return std::nullopt;
  }

 private:
  /// Unset if no other arguments would do better: it asks for input, hangs or is not there.
  std::optional<bool> returns(const CallSequence& before, const Invocation& call) {
    Job job = blank_;
    job.calls = before;
    job.calls.calls.push_back(call);
    const Outcome outcome = runner_->run_one(job);
    if (outcome.returns.size() < job.calls.calls.size()) return std::nullopt;
    const Returned::How how = outcome.returns.back().how;
    // A method may refuse on a new object, as withdrawing from an empty account does.
    if (how == Returned::How::raised && !before.calls.empty() &&
        console::raises_on_purpose(source_, outcome.returns.back()))
      return true;
    if (how == Returned::How::raised || how == Returned::How::wrong_arguments) return false;
    return how == Returned::How::normally ? std::optional(true) : std::nullopt;
  }

  const Source& source_;
  Job blank_;
  Pace pace_;
  std::unique_ptr<Runner> runner_;
};

void guess_class(CallSearch& search, const Outline& outline, const std::string& name, CallGuesses& guesses) {
  const auto declared = std::ranges::find_if(outline.routines, [&](const Routine& routine) {
    return routine.owner == name && routine.is_constructor();
  });
  const auto made =
      search.signature_of(declared != outline.routines.end() ? *declared : Routine{name, name}, {true});
  if (!made) return guesses.left_out.push_back(name);
  Strings lines = {name + ":", "  new: " + made->yaml, "  calls:"};
  Strings seen;
  for (const Routine& method : outline.routines) {
    if (method.owner != name || !method.needs_an_object || method.is_private || method.is_constructor() ||
        has(seen, method.name))
      continue;
    seen.push_back(method.name);
    const auto signature = search.signature_of(method, {true, {made->example}});
    if (signature) lines.push_back("    " + method.name + ": " + signature->yaml);
    if (!signature) guesses.left_out.push_back(name + "." + method.name);
  }
  if (lines.size() > 3) guesses.classes.insert(guesses.classes.end(), lines.begin(), lines.end());
}

}  // namespace

CallGuesses guess_calls(const Built& program, const Source& source, const Outline& outline,
                        const Job& blank) {
  CallGuesses guesses;
  if (source.language != "python" && source.language != "java") return guesses;
  CallSearch search(program, source, blank);
  Strings seen;
  for (const Routine& routine : outline.routines) {
    const std::string& name = routine.needs_an_object ? routine.owner : routine.name;
    // One that takes nothing is a part of the dialogue, such as a menu.
    const bool is_a_function = routine.file == source.entry && !routine.parameters.empty() &&
                               !routine.is_constructor() && name != "main";
    if (routine.is_private || has(seen, name) || !(routine.needs_an_object || is_a_function)) continue;
    seen.push_back(name);
    try {
      if (routine.needs_an_object) {
        guess_class(search, outline, name, guesses);
      } else if (const auto signature = search.signature_of(routine, {})) {
        guesses.functions.push_back(name + ": " + signature->yaml);
      } else {
        guesses.left_out.push_back(name);
      }
    } catch (const OutOfTime&) {
      guesses.left_out.push_back(name);
    }
  }
  return guesses;
}

}  // namespace fourcheck::learn
