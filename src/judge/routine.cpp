#include "judge/routine.hpp"

#include <fmt/format.h>

#include "judge/words.hpp"

namespace fourcheck {
namespace {

/// The words of all that the lab says before and between moves, for both players.
std::string labs_routine(const reference::Session& game) {
  const reference::Dialogue& dialogue = game.lab().dialogue;
  std::string text = dialogue.welcome;
  reference::Facts facts = game.facts();
  for (facts.player = 1; facts.player <= 2; ++facts.player) {
    for (const reference::Steps* steps : {&dialogue.setup, &dialogue.turn}) {
      for (const reference::Step& step : *steps)
        text += " " + fill(step.text + step.question.prompt, facts_for(step.question, facts));
    }
  }
  return words_in(text);
}

}  // namespace

void Routine::learn(const Strings& lines, const Due& due) {
  for (const std::string& line : lines) {
    if (!said_.insert(line).second || due.moves > k_routine_moves) continue;
    usual_.insert(for_either_player(line, game_.rules()));
    words_ += line;
  }
  if (due.has_board && due.asks_for_a_move && due.moves <= k_routine_moves && !lines.empty())
    move_prompts_.insert(for_either_player(lines.back(), game_.rules()));
}

bool Routine::is_usual(const std::string& line) const {
  return usual_.contains(for_either_player(line, game_.rules()));
}

bool Routine::is_move_prompt(const std::string& line) const {
  const std::string words = for_either_player(line, game_.rules());
  // A prompt as short as "Player 1:" is also how "The winner is player 1" ends.
  return std::ranges::any_of(move_prompts_, [&](const std::string& prompt) {
    return words == prompt || (split_words(prompt).size() > 2 && words.ends_with(prompt));
  });
}

std::size_t Routine::count_new(const Strings& lines, const Due& due) const {
  const std::string known = words_ + labs_routine(game_) + join(due.talk, "");
  // A lab with much to say has most words of an error message somewhere, but not in that order.
  return std::ranges::count_if(lines, [&](const std::string& line) {
    const Strings words = split_words(line);
    std::size_t new_pairs = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!contains(known, fmt::format(" {} ", words[i]))) return true;
      new_pairs += i > 0 && !contains(known, fmt::format(" {} {} ", words[i - 1], words[i])) ? 1 : 0;
    }
    return 3 * new_pairs > words.size();
  });
}

}  // namespace fourcheck
