#include "judge/words.hpp"

#include <map>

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

Phrasebook::Phrasebook(const Lab& lab) : rules_(lab.rules), draw_(words_in(lab.dialogue.draw)) {
  const Dialogue& text = lab.dialogue;
  for (const int player : {1, 2}) wins_.at(player - 1) = words_in(for_player(text.win, player, rules_));
  routine_words_ =
      words_in(join({text.welcome, text.height_prompt, text.width_prompt, text.players,
                     for_player(text.move_prompt, 1, rules_), for_player(text.move_prompt, 2, rules_)},
                    " "));
  const auto add = [&](const std::string& message, Refusal refusal, int limit = 0) {
    for (const std::string& side : {text.height_name, text.width_name}) {
      const std::pair entry(
          words_in(fill_in(fill_in(message, "{side}", side), "{limit}", std::to_string(limit))), refusal);
      if (!entry.first.empty() && !has(errors_, entry)) errors_.push_back(entry);
    }
  };
  if (!rules_.validates_input) return;
  add(text.not_a_number, Refusal::not_a_number);
  add(text.too_small, Refusal::too_small, rules_.min_side);
  add(text.too_large, Refusal::too_large, rules_.max_side);
  add(text.no_such_column, Refusal::no_such_column);
  add(text.column_full, Refusal::column_full);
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
    if (word == std::string(1, lower(rules_.chips[0])) || (follows_player && word == "one") ||
        (precedes_player && word == "first"))
      return 1;
    if (word == std::string(1, lower(rules_.chips[1])) || (follows_player && word == "two") ||
        (precedes_player && word == "second"))
      return 2;
    return 0;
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
  if (is_an_aside(line, words)) {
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

std::vector<Refusal> Phrasebook::errors_in(const std::string& words) const {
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

bool Phrasebook::share_a_message(Refusal a, Refusal b) const {
  return a == b || std::any_of(errors_.begin(), errors_.end(), [&](const auto& error) {
           return error.second == a && has(errors_, std::pair(error.first, b));
         });
}

bool sounds_like_an_error(const std::string& words) {
  return has_any_of(k_error_words, words);
}

bool is_a_bare_value(const std::string& words) {
  return words == " none " || words == " null " || words == " true " || words == " false ";
}

}  // namespace fourcheck
