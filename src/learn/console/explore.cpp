#include "learn/console/explore.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "lab/yaml.hpp"
#include "learn/console/guess_answer.hpp"
#include "util/random.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_prompts = 40;
constexpr std::size_t k_most_visits = 3;
constexpr int k_walks = 40;
constexpr std::size_t k_longest_walk = 24;

class Explorer {
 public:
  Explorer(Conversation& conversation, const Source& source, const Outline& outline, const Strings& arguments)
      : conversation_(conversation),
        source_(source),
        outline_(outline),
        arguments_(arguments),
        prompts_(outline) {}

  Exploration run() {
    try {
      follow_every_answer({});
      wander();
    } catch (const OutOfTime&) {
      found_.doubts.emplace_back(
          "It is slow or hangs on some input, so it may have prompts that are not here.");
    }
    std::set<std::string> keys;
    for (const Prompt& prompt : prompts_.all()) {
      const std::string key = prompts_.key_of(prompt);
      if (prompt.domain && keys.insert(canonical_key(key)).second)
        found_.answers.emplace_back(key, *prompt.domain);
    }
    if (visits_.size() == k_most_prompts)
      found_.doubts.push_back(
          fmt::format("Only its first {} prompts are here. If they vary, shorten a key to "
                      "the part that does not.",
                      k_most_prompts));
    return found_;
  }

 private:
  /// A prompt is looked at again when another answer led to it, as what it takes may depend on that.
  void follow_every_answer(const Strings& start) {
    for (std::deque<Strings> pending = {start}; !pending.empty(); pending.pop_front()) {
      const Talk& talk = conversation_.say(pending.front(), arguments_);
      if (!talk.asks()) continue;
      const std::size_t prompt = prompts_.identify(talk, talk.typed.size());
      const std::optional<DomainGuess> known = prompts_[prompt].domain;
      if (known ? known->is_menu || visits_[prompt] == k_most_visits : visits_.size() == k_most_prompts)
        continue;
      ++visits_[prompt];
      Waiting waiting(conversation_, prompts_, arguments_, talk.typed);
      const DomainGuess guess = guess_answer(waiting, source_, outline_);
      std::optional<DomainGuess>& domain = prompts_[prompt].domain;
      domain = known.value_or(guess);
      domain->merge(guess);
      for (const Strings& answers :
           {guess.samples(), guess.bad, guess.last ? Strings{*guess.last} : Strings{}}) {
        for (const std::string& answer : answers) pending.push_back(followed_by(talk.typed, answer));
      }
    }
  }

  /// Some prompts come only in a state that takes several rounds to reach.
  const Talk& walk(Random& random) {
    const Talk* talk = &conversation_.say({}, arguments_);
    for (std::size_t steps = 0; talk->asks() && steps < 2 * k_longest_walk; ++steps) {
      const std::size_t prompt = prompts_.identify(*talk, talk->typed.size());
      if (!prompts_[prompt].domain) follow_every_answer(talk->typed);
      const std::optional<DomainGuess>& domain = prompts_[prompt].domain;
      if (!domain) break;
      const std::string answer =
          steps >= k_longest_walk && domain->last ? *domain->last : random.pick(domain->samples());
      talk = &conversation_.say(followed_by(talk->typed, answer), arguments_);
    }
    return *talk;
  }

  void wander() {
    Random random(0);
    const Talk* shortest_failure = nullptr;
    const Talk* longest = nullptr;
    int failures = 0;
    bool can_end = false;
    for (int i = 0; i < k_walks; ++i) {
      const Talk& talk = walk(random);
      can_end = can_end || talk.fate == Fate::ends;
      failures += talk.failed() ? 1 : 0;
      if (talk.failed() &&
          (shortest_failure == nullptr || talk.typed.size() < shortest_failure->typed.size()))
        shortest_failure = &talk;
      if (!talk.failed() && (longest == nullptr || talk.typed.size() > longest->typed.size()))
        longest = &talk;
    }
    if (shortest_failure != nullptr)
      found_.doubts.push_back(fmt::format("{} of {} trial runs failed. For one, it {} {}.", failures, k_walks,
                                          shortest_failure->trouble, after_input(shortest_failure->typed)));
    if (longest != nullptr && !conversation_.repeats(*longest))
      found_.doubts.emplace_back(
          "Its output varies between runs, so it cannot be the reference yet. Give its random numbers a "
          "fixed seed, and print no times.");
    else if (!can_end && failures == 0)
      found_.doubts.emplace_back("No answer was found that ends it. Give its loop's prompt a 'last' answer.");
  }

  Conversation& conversation_;
  const Source& source_;
  const Outline& outline_;
  const Strings& arguments_;
  Prompts prompts_;
  std::map<std::size_t, std::size_t> visits_;
  Exploration found_;
};

}  // namespace

Exploration explore(Conversation& conversation, const Source& source, const Outline& outline,
                    const Strings& arguments) {
  return Explorer(conversation, source, outline, arguments).run();
}

}  // namespace fourcheck::learn
