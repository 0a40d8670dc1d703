#include "judge/words.hpp"

#include <map>
#include <set>
#include <utility>

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::string_view k_win_words =
    " won win wins winner winners winning victory victorious champion congratulations congrats beats "
    "defeats ";
constexpr std::string_view k_loss_words = " loses lost loser ";
constexpr std::string_view k_draw_words = " draw drawn drew tie tied ties stalemate nobody neither ";
constexpr std::string_view k_guessing_words = " could can might may will would if try almost ";
constexpr std::string_view k_error_words = " error invalid illegal full valid range bounds cannot again ";

bool is_among(std::string_view list, const std::string& word) {
  return contains(list, " " + word + " ");
}

bool has_any_of(std::string_view list, std::string_view words) {
  for (std::size_t at = 0, end = 0; (end = words.find(' ', at + 1)) != std::string_view::npos; at = end) {
    if (contains(list, words.substr(at, end - at + 1))) return true;
  }
  return false;
}

/// A hope, a warning or a tally speaks of wins and draws, and announces none.
bool is_an_aside(const std::string& line, const Strings& words) {
  const auto is_a_count = [](const std::string& word, const std::string& next) {
    return is_among(" wins draws ties ", word) && is_digit(next[0]);
  };
  return has_any_of(k_guessing_words, line) || contains(line, " to win ") ||
         std::ranges::adjacent_find(words, is_a_count) != words.end();
}

/// The line that tells one ending from the others; empty if none does.
std::string telling_line(const Strings& lines, const Strings& others, std::string_view telling_words) {
  std::string best;
  const auto rank = [&](const std::string& line) {
    return std::pair(has_any_of(telling_words, line), line.size());
  };
  for (const std::string& line : lines) {
    if (!has(others, line) && rank(line) > rank(best)) best = line;
  }
  return best;
}

}  // namespace

std::string words_in(std::string_view text) {
  std::string words = " ";
  for (const char c : text) {
    const bool is_part = is_word_byte(c);
    if (words.back() != ' ' && (!is_part || is_digit(c) != is_digit(words.back()))) words += ' ';
    if (is_part) words += lower(c);
  }
  if (words.back() != ' ') words += ' ';
  return words.size() > 1 ? words : "";
}

Strings lines_of_words(std::string_view text) {
  Strings lines;
  for (const std::string_view line : split(text, '\n')) {
    if (has_words(line)) lines.push_back(words_in(line));
  }
  return lines;
}

bool has_words(std::string_view line) {
  return std::any_of(line.begin(), line.end(), [](char c) {
    const auto byte = static_cast<unsigned char>(c);
    return is_letter(c) || is_digit(c) || (byte >= 0xC0 && byte != 0xE2);
  });
}

std::string for_either_player(std::string words, const Rules& rules) {
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const bool is_chip = words[i - 1] == ' ' && words[i + 1] == ' ' &&
                         (words[i] == lower(rules.chips[0]) || words[i] == lower(rules.chips[1]));
    if (is_chip || is_digit(words[i])) words[i] = '#';
  }
  words.erase(std::unique(words.begin(), words.end(), [](char a, char b) { return a == '#' && b == '#'; }),
              words.end());
  return fill_in(fill_in(std::move(words), " player one ", " player # "), " player two ", " player # ");
}

Phrasebook::Phrasebook(const Lab& lab, Facts facts) : facts_(std::move(facts)) {
  const Strings draw = lines_of_words(fill(lab.dialogue.draw, facts_));
  std::array<Strings, 2> wins;
  for (const int player : {1, 2}) {
    facts_.player = player;
    wins.at(player - 1) = lines_of_words(fill(lab.dialogue.win, facts_));
  }
  for (const int i : {0, 1})
    wins_.at(i) = telling_line(wins.at(i), wins[0] == wins[1] ? draw : wins.at(1 - i), k_win_words);
  draw_ = telling_line(draw, wins[0], k_draw_words);
}

/// By a chip, a name or the lab's word, if only one player has it.
int Phrasebook::player_called(const std::string& word) const {
  const auto is_called = [&](int i) {
    // "No one wins".
    const bool is_the_word = word != "one" && word != "two" && is_among(words_in(facts_.words.at(i)), word);
    return is_the_word || word == std::string(1, lower(facts_.rules.chips.at(i))) ||
           is_among(words_in(facts_.names.at(i)), word);
  };
  return is_called(0) == is_called(1) ? 0 : is_called(0) ? 1 : 2;
}

/// It has a number for each of the two players.
bool Phrasebook::is_a_tally(const Strings& words) const {
  std::set<int> players;
  int numbers = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_a_player = i > 0 && words[i - 1] == "player";
    numbers += is_digit(words[i][0]) && !is_a_player ? 1 : 0;
    players.insert(is_a_player ? player_named({"player", words[i]}, 2, 1) : player_called(words[i]));
  }
  return numbers >= 2 && players.contains(1) && players.contains(2);
}

/// The last player named before the word at `near`, or else the first one after it.
int Phrasebook::player_named(const Strings& words, std::size_t near, int first_player) const {
  const auto player_at = [&](std::size_t i) {
    const std::string& word = words[i];
    const bool follows_player = i > 0 && (words[i - 1] == "player" || words[i - 1] == "p");
    const bool precedes_player = i + 1 < words.size() && words[i + 1] == "player";
    if (const auto number = to_integer(word)) {
      const long long player = *number - first_player + 1;
      return player == 1 || player == 2 ? static_cast<int>(player) : follows_player ? -1 : 0;
    }
    if ((follows_player && word == "one") || (precedes_player && word == "first")) return 1;
    if ((follows_player && word == "two") || (precedes_player && word == "second")) return 2;
    return player_called(word);
  };
  for (std::size_t i = std::min(near, words.size()); i-- > 0;) {
    if (const int player = player_at(i)) return player;
  }
  for (std::size_t i = near + 1; i < words.size(); ++i) {
    if (const int player = player_at(i)) return player;
  }
  return 0;
}

void Phrasebook::read_ending(const std::string& line, bool only_labs_words, int first_player,
                             Announcement& found) const {
  const auto name = [&](int player) {
    if (player != 0) found.player = found.player == 0 || found.player == player ? player : -1;
  };
  const auto says = [&](const std::string& sentence) {
    return !sentence.empty() && contains(line, sentence);
  };
  const bool names_players = wins_[0] != wins_[1];
  bool is_labs = false;
  for (const int player : {1, 2}) {
    if (!says(wins_.at(player - 1)) || first_player != 1) continue;
    if (!found.win) found.player = 0;
    found.win = is_labs = true;
    name(names_players ? player : 0);
  }
  if (says(draw_)) found.draw = is_labs = true;
  if (is_labs || only_labs_words) return;

  const Strings words = split_words(line);
  if (is_an_aside(line, words) || is_a_tally(words)) {
    if (!found.is_ending() && found.player == 0) name(player_named(words, words.size(), first_player));
    return;
  }
  const auto win_word = std::find_if(words.begin(), words.end(),
                                     [](const std::string& word) { return is_among(k_win_words, word); });
  const bool denies_a_win =
      win_word != words.end() &&
      (contains(line, " no one ") || contains(line, " noone ") || contains(line, " no win") ||
       contains(line, " no player ") || contains(line, " without "));
  if (has_any_of(k_draw_words, line) || denies_a_win) {
    found.draw = true;
  } else if (win_word != words.end()) {
    if (!found.win) found.player = 0;
    found.win = true;
    name(player_named(words, win_word - words.begin(), first_player));
  } else if (!found.win) {
    const auto loss_word = std::find_if(words.begin(), words.end(),
                                        [](const std::string& word) { return is_among(k_loss_words, word); });
    const int player = player_named(words, loss_word - words.begin(), first_player);
    found.win = loss_word != words.end() && player > 0;
    if (found.win) found.player = 0;
    name(found.win ? 3 - player : player);
  }
}

ErrorMessages::ErrorMessages(const Session& game, const Strings& typed) {
  const auto add = [&](const std::string& wording, Refusal refusal, Facts facts) {
    for (const std::string& line : has_own_words(wording) ? typed : Strings{}) {
      facts.typed = line;
      const std::pair entry(words_in(fill(wording, facts)), refusal);
      if (!has(errors_, entry)) errors_.push_back(entry);
    }
  };
  for (const auto& [refusal, wording] : game.lab().dialogue.arguments.errors)
    add(wording, refusal, game.facts());
  for (const Question* question : game.lab().dialogue.questions()) {
    for (const auto& [refusal, wording] : question->errors)
      add(wording, refusal, facts_for(*question, game.facts(), refusal));
  }
}

std::vector<Refusal> ErrorMessages::found_in(const std::string& words) const {
  std::map<std::size_t, const std::pair<std::string, Refusal>*> found;
  for (const auto& error : errors_) {
    for (auto at = words.find(error.first); at != std::string::npos; at = words.find(error.first, at + 1)) {
      const auto*& longest = found[at];
      if (longest == nullptr || longest->first.size() < error.first.size()) longest = &error;
    }
  }
  std::vector<Refusal> refusals;
  std::size_t free_from = 0;
  for (const auto& [at, error] : found) {
    if (at < free_from) continue;
    refusals.push_back(error->second);
    free_from = at + error->first.size() - 1;
  }
  return refusals;
}

bool ErrorMessages::are_shared(Refusal a, Refusal b) const {
  return a == b || std::any_of(errors_.begin(), errors_.end(), [&](const auto& error) {
           return error.second == a && has(errors_, std::pair(error.first, b));
         });
}

bool has_own_words(std::string_view wording) {
  std::size_t from = 0;
  for (auto next = next_placeholder(wording); next; next = next_placeholder(wording, next->end)) {
    if (has_words(wording.substr(from, next->begin - from))) return true;
    from = next->end;
  }
  return has_words(wording.substr(from));
}

bool sounds_like_an_error(const std::string& words) {
  return has_any_of(k_error_words, words);
}

bool is_a_bare_value(const std::string& words) {
  return words == " none " || words == " null " || words == " true " || words == " false ";
}

}  // namespace fourcheck
