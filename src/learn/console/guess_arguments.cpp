#include "learn/console/guess_arguments.hpp"

#include "learn/console/reaction.hpp"
#include "learn/draft.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_most_arguments = 5;

bool is_flag(const std::string& word) {
  return word.starts_with('-') && is_letter(word.back()) && !contains(word, " ");
}

class ArgumentSearch {
 public:
  ArgumentSearch(Conversation& conversation, const Outline& outline)
      : conversation_(conversation), outline_(outline) {}

  std::optional<ArgumentForm> form_after(Strings words) {
    const std::size_t flags = words.size();
    if (!complete(words)) return std::nullopt;
    Strings slots;
    for (std::size_t i = 0; i < words.size(); ++i)
      slots.push_back(i < flags ? yaml_string(words[i]) : slot(words, i));
    // A further word may be optional.
    const Reaction longer = run(followed_by(words, k_nonsense), k_nonsense);
    const bool takes_more = !longer.is_refused() && longer.text != run(words, "").text;
    if (takes_more && !slots.empty() && slots.back() == "{words: 1..1}") slots.pop_back();
    if (takes_more) slots.emplace_back("{words: 1..3}");
    if (takes_more && words.empty()) words.emplace_back(k_nonsense);
    if (slots.empty()) return std::nullopt;
    return ArgumentForm{"[" + join(slots, ", ") + "]", words};
  }

 private:
  Reaction run(const Strings& words, const std::string& answer) {
    const Talk& talk = conversation_.say({}, words);
    return {.answer = answer,
            .text = talk.said[0],
            .failed = talk.failed(),
            .complains = has_a_complaint(talk.said[0])};
  }

  Reaction run_with(Strings words, std::size_t position, const std::string& word) {
    words[position] = word;
    return run(words, word);
  }

  /// Adds the fewest numbers that it takes, with one of its literals among them if need be.
  bool complete(Strings& words) {
    const std::size_t flags = words.size();
    for (; words.size() <= k_most_arguments; words.emplace_back("2")) {
      const Reaction reaction = run(words, "");
      if (!reaction.is_refused() && (!words.empty() || !reaction.text.empty())) return true;
      for (std::size_t i = flags; i < words.size(); ++i) {
        for (const std::string& choice : outline_.choices) {
          if (is_flag(choice) || run_with(words, i, choice).is_refused()) continue;
          words[i] = choice;
          return true;
        }
      }
    }
    return false;
  }

  std::string slot(Strings& words, std::size_t position) {
    const Reaction nonsense = run_with(words, position, k_nonsense);
    const Reaction other = run_with(words, position, k_other_nonsense);
    const Reaction number = run_with(words, position, "7");
    // C's atoi takes any word for 0.
    const bool is_ignored = nonsense.text == other.text && number.text != run_with(words, position, "3").text;
    if (!number.is_refused() && (nonsense.is_refused() || is_ignored)) {
      const Reaction half = run_with(words, position, "7.5");
      return !half.is_refused() && half.text != number.text ? "{decimal: -100..100}" : "{int: 1..20}";
    }
    Strings known;
    for (const std::string& choice : outline_.choices) {
      if (is_flag(choice) || !nonsense.is_like(other)) continue;
      const Reaction reaction = run_with(words, position, choice);
      if (!reaction.is_refused() && !nonsense.is_like(reaction)) known.push_back(choice);
    }
    if (known.empty()) return "{words: 1..1}";
    words[position] = known[0];
    if (!nonsense.failed) known.emplace_back("nothing");
    return "{one_of: " + yaml_list(known) + "}";
  }

  Conversation& conversation_;
  const Outline& outline_;
};

}  // namespace

std::vector<ArgumentForm> guess_arguments(Conversation& conversation, const Outline& outline) {
  std::vector<ArgumentForm> forms;
  if (!outline.takes_arguments) return forms;
  std::vector<Strings> starts;
  for (const std::string& choice : outline.choices) {
    if (is_flag(choice)) starts.push_back({choice});
  }
  starts.emplace_back();
  ArgumentSearch search(conversation, outline);
  for (const Strings& start : starts) {
    if (auto form = search.form_after(start)) forms.push_back(std::move(*form));
  }
  return forms;
}

}  // namespace fourcheck::learn
