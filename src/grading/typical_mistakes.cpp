#include "grading/typical_mistakes.hpp"

#include "grading/case_list.hpp"
#include "judge/score.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// A program that is right but for one of these.
struct Typical {
  std::string mistake;
  std::function<bool(const Board&, Cell)> is_win;
  bool draws = true;
  bool wins_on_the_last_cell = true;
  bool refuses_text = true;
  bool misspells_a_win = false;
  bool stores_upside_down = false;
  bool crashes_after_a_win = false;
};

std::vector<Typical> typical_mistakes(const Spec& spec, std::string_view language) {
  const Rules& rules = spec.lab.rules;
  Rules other_diagonals = rules;
  other_diagonals.diagonals = !rules.diagonals;
  const auto right = [&rules](const Board& board, Cell cell) { return board.is_win_state(cell, rules); };
  const auto but_columns = [&rules](const Board& board, Cell cell) {
    const auto wins = [&](Direction direction) {
      return board.run_through(cell, direction).length >= rules.connect;
    };
    return wins(k_across) || (rules.diagonals && (wins(k_rising) || wins(k_falling)));
  };
  std::vector<Typical> all = {
      {.mistake = "misspells the line for a win", .is_win = right, .misspells_a_win = true},
      {.mistake = "crashes after announcing a win", .is_win = right, .crashes_after_a_win = true},
      {.mistake = "calls a win on the last cell a draw", .is_win = right, .wins_on_the_last_cell = false},
      {.mistake = "never announces a draw", .is_win = right, .draws = false},
      {rules.diagonals ? "misses diagonal wins" : "counts diagonals as wins",
       [other_diagonals](const Board& board, Cell cell) {
         return board.is_win_state(cell, other_diagonals);
       }},
      {"counts chips that are not adjacent",
       [=, &rules](const Board& board, Cell cell) {
         return right(board, cell) || lookalikes_at(board, cell, rules, lookalike::scattered) != 0;
       }},
      {"misses every win in a column", but_columns},
      {"never finds a win", [](const Board&, Cell) { return false; }},
  };
  if (rules.validates_input)
    all.push_back({.mistake = "crashes on text for a number", .is_win = right, .refuses_text = false});
  const std::vector<CaseResult> functions = function_cases(contracts_for(spec, language));
  if (!functions.empty() && functions.back().name == k_orientation_case)
    all.push_back({.mistake = "stores the board upside down", .is_win = right, .stores_upside_down = true});
  return all;
}

/// What the program prints, up to the point where it parts from the game.
Outcome imitate(const Typical& program, const Session& game) {
  const Lab& lab = game.lab();
  const Transcript& transcript = game.transcript();
  Outcome outcome;
  Board board(game.board().size());
  for (const Piece& piece : transcript.pieces) {
    if (piece.kind == PieceKind::input) {
      if (program.refuses_text || parse_integer(transcript.text(piece))) continue;
      outcome.fault = Fault{};
      return outcome;
    }
    outcome.output += transcript.text(piece);
    if (piece.kind != PieceKind::board || piece.moves_made == 0) continue;

    const int player = board.player_to_move();
    const Cell cell = game.moves().at(piece.moves_made - 1);
    board.insert_chip(cell.column, player);
    if (program.is_win(board, cell) && (program.wins_on_the_last_cell || !board.is_board_full())) {
      std::string line = for_player(lab.dialogue.win, player, lab.rules);
      if (program.misspells_a_win) line.insert(trim_end(line).size(), 1, '!');
      if (program.crashes_after_a_win) outcome.fault = Fault{};
      outcome.output += line;
      return outcome;
    }
    if (board.is_board_full() && program.draws) {
      outcome.output += lab.dialogue.draw;
      return outcome;
    }
    if (board == game.board() && game.result() != Result::unfinished) {
      outcome.output += for_player(lab.dialogue.move_prompt, 3 - player, lab.rules);
      break;
    }
  }
  outcome.wanted_more_input = true;
  return outcome;
}

std::vector<CaseResult> judge_functions(const Typical& program, const Spec& spec, const Material& material,
                                        std::string_view language) {
  const std::vector<FunctionContract> contracts = contracts_for(spec, language);
  std::vector<CaseResult> cases = function_cases(contracts);
  const auto is_wrong = [&](const Call& call) {
    return program.is_win(call.board, call.cell) != call.board.is_win_state(call.cell, spec.lab.rules);
  };
  for (std::size_t i = 0; i < cases.size(); ++i) {
    bool fails = i == contracts.size() && program.stores_upside_down;
    if (i < contracts.size() && contracts[i].role == Role::is_win) {
      const std::vector<Call>& calls = material.calls(Role::is_win);
      fails = std::any_of(calls.begin(), calls.end(), is_wrong);
    }
    cases[i].verdict = fails ? Verdict::wrong_answer : Verdict::pass;
  }
  return cases;
}

double score_of(const Typical& program, const Spec& spec, const Material& material,
                std::string_view language) {
  const Judge judge(spec.lab, spec.strict);
  std::vector<CaseResult> cases = judge_functions(program, spec, material, language);
  std::vector<SeenFlaw> flaws;
  FormatTally format;
  for (const GameSet& set : material.suite.sets) {
    CaseResult& result = cases.emplace_back(case_of(set, language));
    for (std::size_t i = 0; i < set.count && result.verdict <= Verdict::wrong_format; ++i) {
      const Strings inputs = set.game(i);
      if (!is_fair_game(inputs, language)) continue;
      const Session game = play(spec.lab, inputs);
      const Judgement judgement = judge.judge(game, imitate(program, game));
      format.add(judgement);
      result.verdict = std::max(result.verdict, judgement.for_its_case());
      if (judgement.follows_the_ending) flaws.push_back({Flaw::crash_after_ending});
      if (set.is_from_handout && !judgement.is_right_game()) flaws.push_back({Flaw::handout_game});
    }
  }
  for (CaseResult& result : format_cases(spec, material.suite, language, format))
    cases.push_back(std::move(result));
  return score(spec.rubric, spec.deductions, cases, flaws, spec.strict).total;
}

}  // namespace

std::vector<TypicalScore> typical_scores(const Spec& spec, const Material& material,
                                         std::string_view language) {
  std::vector<TypicalScore> scores;
  for (const Typical& program : typical_mistakes(spec, language))
    scores.push_back({program.mistake, score_of(program, spec, material, language)});
  return scores;
}

}  // namespace fourcheck
