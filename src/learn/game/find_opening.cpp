// A prompt's words only say which answer to try first. What an answer means is found later, by changing it.
#include "learn/game/opening.hpp"

namespace fourcheck::learn {
namespace {

constexpr std::size_t k_longest_opening = 12;
constexpr int k_most_places_tried = 80;
constexpr std::size_t k_most_literals_tried = 12;

Strings answers_to_try(const Talk& talk, const Outline& outline) {
  const std::string_view prompt = last_line_of(talk.said.back());
  Strings answers;
  const auto add_if = [&](std::initializer_list<std::string_view> words, const Strings& more) {
    if (mentions(prompt, words)) add_new(answers, more);
  };
  add_if({"name"}, {has(talk.typed, "Ada") ? "Linus" : "Ada"});
  add_if({"many players", "of players"}, {"2"});
  add_if({"to win", "in a row", "winning", "to connect"}, {"4"});
  add_if({"row", "height"}, {"6"});
  add_if({"column", "width", "length"}, {"7"});
  add_new(answers, choices_offered(talk.said.back()));
  for (const MenuItem& item : menu_in(talk.said.back())) add_new(answers, {item.choice});
  const std::string chip = has(talk.typed, "X") ? "O" : "X";
  add_if({"char", "symbol", "token", "mark", "piece", "chip", "checker", "letter"}, {chip});
  add_if({"press", "hit "}, {""});
  add_new(answers, {"6", "4", "2", chip, "1", "y", "10", ""});
  const std::size_t literals = std::min(outline.choices.size(), k_most_literals_tried);
  add_new(answers, {outline.choices.begin(), outline.choices.begin() + static_cast<long>(literals)});
  return answers;
}

class OpeningSearch {
 public:
  explicit OpeningSearch(const Outline& outline) : outline_(outline) {}

  std::optional<Opening> from(const Opening& start) {
    const Talk& talk = start.then();
    if (!talk.asks() || --places_left_ < 0) return std::nullopt;
    if (measure(start)) return start;
    if (start.answers.size() == k_longest_opening) return std::nullopt;
    const bool offers_choices =
        !menu_in(talk.said.back()).empty() || !choices_offered(talk.said.back()).empty();
    int branches = offers_choices ? 4 : 2;
    // The same prompt again is most often a refusal, but may be the same question for the other player.
    for (const long repeats : {0, 1}) {
      for (const std::string& answer : answers_to_try(talk, outline_)) {
        Opening next = start;
        next.answers.push_back(answer);
        const Talk& reply = next.then();
        if (!reply.asks() || times_asked_before(reply) != repeats) continue;
        if (std::optional<Opening> found = from(next)) return found;
        if (--branches == 0 || places_left_ < 0) return std::nullopt;
      }
    }
    return std::nullopt;
  }

 private:
  static long times_asked_before(const Talk& talk) {
    return std::count_if(talk.said.begin(), talk.said.end() - 1, [&](const std::string& earlier) {
      return last_line_of(earlier) == last_line_of(talk.said.back());
    });
  }

  const Outline& outline_;
  int places_left_ = k_most_places_tried;
};

/// A refused line may have been followed by a prompt that looked new.
Opening without_refused_lines(Opening opening) {
  for (std::size_t i = opening.answers.size(); i-- > opening.arguments;) {
    Opening shorter = opening;
    shorter.answers.erase(shorter.answers.begin() + static_cast<long>(i));
    if (measure(shorter)) opening = shorter;
  }
  return opening;
}

}  // namespace

std::optional<Opening> find_opening(Conversation& conversation, const Outline& outline) {
  std::vector<Strings> command_lines = {{}};
  if (outline.takes_arguments) {
    command_lines.insert(command_lines.end(), {{"6", "7", "4"},
                                               {"6", "7"},
                                               {"6"},
                                               {"6", "6", "6"},
                                               {"Ada", "Linus"},
                                               {"6", "7", "4", "2"},
                                               {"6", "7", "X", "O"},
                                               {"6", "7", "4", "X", "O"},
                                               {"6", "7", "4", "Ada", "Linus"}});
    for (std::size_t i = 0; i < std::min(outline.choices.size(), k_most_literals_tried); ++i)
      command_lines.push_back({"6", "7", outline.choices[i]});
  }
  for (const Strings& words : command_lines) {
    if (const auto found = OpeningSearch(outline).from({&conversation, words, words.size()}))
      return without_refused_lines(*found);
  }
  return std::nullopt;
}

}  // namespace fourcheck::learn
