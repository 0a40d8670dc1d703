#include "grading/console/shrink_run.hpp"

#include "util/errors.hpp"

namespace fourcheck::console {
namespace {

/// A script, and the answer that each of its lines is meant for.
struct Candidate {
  Script script;
  std::vector<int> asked;

  Candidate without(std::size_t begin, std::size_t end) const {
    Candidate shorter = *this;
    const auto erase = [&](auto& items) {
      items.erase(items.begin() + static_cast<long>(std::min(begin, items.size())),
                  items.begin() + static_cast<long>(std::min(end, items.size())));
    };
    erase(shorter.script.lines);
    erase(shorter.script.calls.calls);
    erase(shorter.asked);
    return shorter;
  }
};

class RunShrinker {
 public:
  RunShrinker(const Conversation& conversation, Run run, std::size_t turn, const ShowsMistake& shows,
              int tries, Deadline deadline)
      : conversation_(conversation),
        lab_(conversation.lab),
        best_(std::move(run)),
        turn_(turn),
        shows_(shows),
        tries_(tries),
        deadline_(deadline) {
    tried_.insert(encode(best_.script));
  }

  Run run() {
    take(current().without(best_.script.is_calls() ? turn_ + 1 : turn_, SIZE_MAX));
    while (remove_steps() || simplify_lines() || simplify_arguments() || simplify_calls()) {
    }
    return std::move(best_);
  }

 private:
  Candidate current() const { return {best_.script, best_.asked}; }

  /// Lines that come to another prompt than they were meant for are dropped, and the run is ended anew.
  std::optional<Run> fit(Candidate candidate) const {
    try {
      const std::vector<int> asked = conversation_.solution.attempt(candidate.script).run.asked;
      candidate.script.lines.resize(std::ranges::mismatch(asked, candidate.asked).in1 - asked.begin());
      Dropped dropped;
      return conversation_.finish({std::move(candidate.script)}, dropped);
    } catch (const InputError&) {
      return std::nullopt;
    } catch (const WarmRunsDiffer&) {
      return std::nullopt;
    }
  }

  bool take(const Candidate& candidate) {
    if (tries_ <= 0 || deadline_.has_passed() || !offered_.insert(encode(candidate.script)).second)
      return false;
    std::optional<Run> run = fit(candidate);
    if (!run || run->script.size().first > best_.script.size().first ||
        !tried_.insert(encode(run->script)).second)
      return false;
    --tries_;
    const std::optional<std::size_t> turn = shows_(*run);
    if (!turn) return false;
    best_ = std::move(*run);
    turn_ = *turn;
    return true;
  }

  /// Where each round of the menu, or else each line or call, begins; and where the last ends.
  std::vector<std::size_t> steps() const {
    const CallSequence& calls = best_.script.calls;
    const int menu = conversation_.menu_in(best_.asked);
    const std::size_t count = best_.asked.size() + calls.calls.size();
    std::vector<std::size_t> starts;
    for (std::size_t i = calls.makes_an_object ? 1 : 0; i < count; ++i) {
      if (menu < 0 || best_.asked[i] == menu) starts.push_back(i);
    }
    starts.push_back(count);
    return starts;
  }

  bool remove_steps() {
    bool has_shrunk = false;
    for (std::size_t length = steps().size() - 1; length > 0; length /= 2) {
      for (std::size_t at = 0; at + length < steps().size();) {
        const std::vector<std::size_t> starts = steps();
        const Candidate shorter = current().without(starts[at], starts[at + length]);
        const bool is_taken = shorter.script.is_calls() == best_.script.is_calls() &&
                              (take(shorter) || (at > 0 && take(with_lower_count(shorter, length))));
        has_shrunk = has_shrunk || is_taken;
        if (!is_taken) at += length;
      }
    }
    return has_shrunk;
  }

  /// The first line may say how many follow.
  Candidate with_lower_count(Candidate candidate, std::size_t removed) const {
    const int first = candidate.asked.empty() ? -1 : candidate.asked[0];
    if (first < 0 || lab_.answers[first].last || lab_.answers[first].domain.kind != Domain::Kind::integer)
      return candidate;
    const long long lower =
        to_integer(candidate.script.lines[0]).value_or(0) - static_cast<long long>(removed);
    if (lower >= lab_.answers[first].domain.low && lower < lab_.answers[first].domain.high)
      candidate.script.lines[0] = std::to_string(lower);
    return candidate;
  }

  bool simplify_lines() {
    bool has_shrunk = false;
    for (std::size_t line = 0; line < best_.asked.size(); ++line) {
      const int answer = best_.asked[line];
      const std::string now = best_.script.lines[line];
      if (answer < 0 || now == lab_.answers[answer].last) continue;
      has_shrunk |= std::ranges::any_of(
          simpler_values(lab_.answers[answer].domain, {Value::Kind::text, now}), [&](const Value& value) {
            Candidate one = current();
            Candidate all = one;
            one.script.lines[line] = as_typed(value);
            // It may matter that values are equal.
            for (std::size_t i = 0; i < all.asked.size(); ++i) {
              const bool is_alike =
                  all.asked[i] >= 0 &&
                  lab_.answers[all.asked[i]].domain.kind == lab_.answers[answer].domain.kind &&
                  !lab_.answers[all.asked[i]].last;
              if (is_alike && all.script.lines[i] == now && can_become(all.asked[i], now, value))
                all.script.lines[i] = as_typed(value);
            }
            return take(one) || take(all);
          });
    }
    return has_shrunk;
  }

  bool can_become(int answer, const std::string& line, const Value& value) const {
    return has(simpler_values(lab_.answers[answer].domain, {Value::Kind::text, line}), value);
  }

  bool simplify_arguments() {
    bool has_shrunk = false;
    for (std::size_t i = 0; best_.script.form >= 0 && i < best_.script.arguments.size(); ++i) {
      has_shrunk |=
          std::ranges::any_of(simpler_values(lab_.arguments[best_.script.form][i], best_.script.arguments[i]),
                              [&](const Value& value) {
                                Candidate simpler = current();
                                simpler.script.arguments[i] = value;
                                return take(simpler);
                              });
    }
    return has_shrunk;
  }

  const Function* function_called(std::size_t call) const {
    const CallSequence& sequence = best_.script.calls;
    const auto tested = std::ranges::find_if(
        lab_.classes, [&](const Class& one) { return one.constructor.name == sequence.calls[0].name; });
    if (sequence.makes_an_object && tested == lab_.classes.end()) return nullptr;
    if (sequence.makes_an_object && call == 0) return &tested->constructor;
    const std::vector<Function>& functions = sequence.makes_an_object ? tested->methods : lab_.functions;
    const auto found = std::ranges::find(functions, sequence.calls[call].name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
  }

  bool simplify_calls() {
    bool has_shrunk = false;
    for (std::size_t call = 0; call < best_.script.calls.calls.size(); ++call) {
      const Function* function = function_called(call);
      for (std::size_t i = 0;
           function != nullptr && call < best_.script.calls.calls.size() &&
           i < std::min(function->arguments.size(), best_.script.calls.calls[call].arguments.size());
           ++i) {
        has_shrunk |= std::ranges::any_of(
            simpler_values(function->arguments[i], best_.script.calls.calls[call].arguments[i]),
            [&](const Value& value) {
              Candidate simpler = current();
              simpler.script.calls.calls[call].arguments[i] = value;
              return take(simpler);
            });
      }
    }
    return has_shrunk;
  }

  const Conversation& conversation_;
  const ConsoleSpec& lab_;
  Run best_;
  std::size_t turn_;
  const ShowsMistake& shows_;
  int tries_;
  Deadline deadline_;
  std::set<Strings> offered_;
  std::set<Strings> tried_;
};

}  // namespace

Run shrink_run(const Conversation& conversation, Run run, std::size_t turn, const ShowsMistake& shows,
               int tries, Deadline deadline) {
  return RunShrinker(conversation, std::move(run), turn, shows, tries, deadline).run();
}

}  // namespace fourcheck::console
