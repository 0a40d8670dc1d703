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
  std::function<bool(const Board&, Cell, const Rules&)> is_win;
  bool draws = true;
  bool wins_on_the_last_cell = true;
  bool refuses_text = true;
  bool misspells_a_win = false;
  bool stores_upside_down = false;
  bool crashes_after_a_win = false;
};

std::vector<Typical> typical_mistakes(const Spec& spec, std::string_view language) {
  const auto right = [](const Board& board, Cell cell, const Rules& rules) {
    return board.is_win_state(cell, rules);
  };
  const auto but_columns = [](const Board& board, Cell cell, const Rules& rules) {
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
      {spec.lab.rules.diagonals ? "misses diagonal wins" : "counts diagonals as wins",
       [](const Board& board, Cell cell, Rules rules) {
         rules.diagonals = !rules.diagonals;
         return board.is_win_state(cell, rules);
       }},
      {"counts chips that are not adjacent",
       [=](const Board& board, Cell cell, const Rules& rules) {
         return right(board, cell, rules) || lookalikes_at(board, cell, rules, lookalike::scattered) != 0;
       }},
      {"misses every win in a column", but_columns},
      {"never finds a win", [](const Board&, Cell, const Rules&) { return false; }},
  };
  const auto refuses_text = [](const Question* asked) {
    return asked->errors.contains(Refusal::not_a_number);
  };
  if (std::ranges::any_of(spec.lab.dialogue.questions(), refuses_text))
    all.push_back({.mistake = "crashes on text for a number", .is_win = right, .refuses_text = false});
  const std::vector<CaseResult> functions = function_cases(contracts_for(spec, language));
  if (!functions.empty() && functions.back().name == k_orientation_case)
    all.push_back({.mistake = "stores the board upside down", .is_win = right, .stores_upside_down = true});
  return all;
}

/// The run as far as `game` has got, if the program then waits for input.
Outcome as_printed(const Typical& program, const Session& game) {
  Outcome outcome{.wanted_more_input = !game.is_over()};
  for (const Piece& piece : game.transcript().pieces) {
    if (piece.kind == PieceKind::input) {
      outcome.reads.push_back(outcome.output.size());
      continue;
    }
    std::string text(game.transcript().text(piece));
    if (program.misspells_a_win && piece.topic == Topic::win) text.insert(trim_end(text).size(), 1, '!');
    outcome.output += text;
  }
  return outcome;
}

/// `outcome` without what followed its last line of input.
Outcome until_last_read(Outcome outcome, const std::string& then, bool asks) {
  outcome.output.resize(outcome.reads.empty() ? 0 : outcome.reads.back());
  outcome.output += then;
  outcome.wanted_more_input = asks;
  return outcome;
}

/// What the program prints, up to the point where it parts from the game.
Outcome imitate(const Typical& program, const Session& whole) {
  const Dialogue& dialogue = whole.lab().dialogue;
  Session game(whole.lab());
  for (const std::string& line : whole.transcript().inputs) {
    const std::size_t moves = game.moves().size();
    const bool crashes = game.type(line) == Refusal::not_a_number && !program.refuses_text;
    if (crashes) {
      Outcome outcome = until_last_read(as_printed(program, game), "", false);
      outcome.fault = Fault{};
      return outcome;
    }
    if (game.moves().size() <= moves) continue;

    const Board& board = game.board();
    const Cell cell = game.moves().back();
    const bool wins = program.is_win(board, cell, game.rules()) &&
                      (program.wins_on_the_last_cell || !board.is_board_full());
    const bool draws = !wins && board.is_board_full() && program.draws;
    const bool is_right =
        draws == (game.result() == Result::draw) && wins == board.is_win_state(cell, game.rules());
    if (is_right && !(wins && program.crashes_after_a_win)) continue;

    Outcome outcome = as_printed(program, game);
    if (is_right) {
      outcome.fault = Fault{};
      outcome.wanted_more_input = false;
      return outcome;
    }
    Facts facts = game.facts();
    facts.player = wins ? board.at(cell) : board.player_to_move();
    const Question& asked = *dialogue.question(Subject::column);
    const std::string said = fill(wins    ? dialogue.win
                                  : draws ? dialogue.draw
                                          : asked.prompt,
                                  facts_for(asked, facts));
    return until_last_read(std::move(outcome),
                           BoardPicture(board, dialogue.board, game.rules()).text() + said, !wins && !draws);
  }
  return as_printed(program, game);
}

std::vector<CaseResult> judge_functions(const Typical& program, const Spec& spec, const Material& material,
                                        std::string_view language) {
  const std::vector<FunctionContract> contracts = contracts_for(spec, language);
  std::vector<CaseResult> cases = function_cases(contracts);
  const auto is_wrong = [&](const Call& call) {
    return program.is_win(call.board, call.cell, spec.lab.rules) !=
           call.board.is_win_state(call.cell, spec.lab.rules);
  };
  for (std::size_t i = 0; i < cases.size(); ++i) {
    bool fails = i == contracts.size() && program.stores_upside_down;
    if (i < contracts.size() && contracts[i].role == Role::is_win) {
      const std::vector<Call>& calls = material.calls(contracts[i]);
      fails = std::any_of(calls.begin(), calls.end(), is_wrong);
    }
    cases[i].verdict = fails ? Verdict::wrong_answer : Verdict::pass;
  }
  return cases;
}

double score_of(const Typical& program, const Spec& spec, const Material& material,
                std::string_view language) {
  const Judge judge(spec.strict);
  std::vector<CaseResult> cases = judge_functions(program, spec, material, language);
  std::vector<SeenFlaw> flaws;
  FormatTally format;
  for (const GameSet& set : material.suite.sets) {
    CaseResult& result = cases.emplace_back(case_of(spec, set, language));
    for (std::size_t i = 0; i < set.count && result.verdict <= Verdict::wrong_format; ++i) {
      const Strings inputs = set.game(i);
      if (!is_fair_game(spec.lab, inputs, language)) continue;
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
