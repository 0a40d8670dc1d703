#include "viewer/prospects.hpp"

#include <fmt/format.h>

#include <array>

namespace fourcheck {
namespace {

std::string prospect_in_words(const Timeline& game, Prospect prospect) {
  if (prospect == Prospect::unproven) return "Who wins is not proven.";
  if (prospect == Prospect::draw) return "Best play leads to a draw.";
  return game.players[prospect == win_for(1) ? 0 : 1] + " can force a win.";
}

/// "0 to 3, 5 and 6".
std::string columns_with(char letter, const std::string& letters, int first_column) {
  Strings parts;
  for (std::size_t first = letters.find(letter); first != std::string::npos;) {
    const std::size_t end = std::min(letters.find_first_not_of(letter, first), letters.size());
    const bool is_range = end - first > 2;
    const int number = static_cast<int>(first) + first_column;
    parts.push_back(is_range ? fmt::format("{} to {}", number, static_cast<int>(end) - 1 + first_column)
                             : std::to_string(number));
    first = letters.find(letter, is_range ? end : first + 1);
  }
  return join_prose(parts, "and");
}

}  // namespace

Prospect win_for(int player) {
  return player == 1 ? Prospect::first_player_wins : Prospect::second_player_wins;
}

std::vector<ProspectStretch> stretches_of(const std::vector<StepProspects>& steps) {
  std::vector<ProspectStretch> stretches;
  for (int step = 0; step < std::ssize(steps); ++step) {
    const Prospect prospect = steps[step].position;
    if (stretches.empty() || stretches.back().prospect != prospect) stretches.push_back({prospect, step});
    stretches.back().last = step;
  }
  return stretches;
}

std::string column_letters(const StepProspects& prospects, int step) {
  const Prospect win = win_for(Timeline::player_of(step + 1));
  std::string letters;
  for (const std::optional<Prospect> column : prospects.columns) {
    letters += !column                        ? ' '
               : column == Prospect::unproven ? '?'
               : column == Prospect::draw     ? 'D'
               : column == win                ? 'W'
                                              : 'L';
  }
  return letters;
}

std::string describe_prospects(const Timeline& game, const StepProspects& prospects, int step) {
  struct Phrase {
    char letter;
    const char* of_one;
    const char* of_several;
  };
  constexpr std::array<Phrase, 4> k_phrases = {{{'W', "wins", "win"},
                                                {'D', "draws", "draw"},
                                                {'L', "loses", "lose"},
                                                {'?', "is not proven", "are not proven"}}};
  const std::string letters = column_letters(prospects, step);
  Strings parts;
  for (const Phrase& phrase : k_phrases) {
    const auto count = std::ranges::count(letters, phrase.letter);
    if (count == 0) continue;
    parts.push_back(fmt::format("{} {} {}", count == 1 ? "column" : "columns",
                                columns_with(phrase.letter, letters, game.rules.first_column),
                                count == 1 ? phrase.of_one : phrase.of_several));
  }
  if (parts.empty()) return "";
  return fmt::format("{} {} is to move: {}.", prospect_in_words(game, prospects.position),
                     game.players[Timeline::player_of(step + 1) - 1], join(parts, "; "));
}

std::string describe_course(const Timeline& game, const std::vector<StepProspects>& steps) {
  Strings sentences;
  for (const ProspectStretch& stretch : stretches_of(steps)) {
    const std::string from = stretch.first == 0 ? "the start" : fmt::format("move {}", stretch.first);
    sentences.push_back(fmt::format("From {}: {}", from, prospect_in_words(game, stretch.prospect)));
  }
  return join(sentences, " ");
}

}  // namespace fourcheck
