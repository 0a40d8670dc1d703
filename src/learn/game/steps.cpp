// Where one list of steps stops and the next starts is not printed. It shows in what passages have in common:
// a turn's first steps end every passage before a move, and its last steps start every passage after one.
#include "learn/game/steps.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

using reference::Step;
using reference::Steps;
using reference::When;

Lines without_last(Lines lines, std::size_t count) {
  return lines.first(lines.size() - std::min(count, lines.size()));
}

/// The last line that is not blank, and those after it.
std::size_t plain_prompt_length(Lines lines) {
  std::size_t count = 0;
  while (count < lines.size() && !lines.last(count + 1)[0].is_a_board()) {
    if (!lines.last(++count)[0].is_blank()) break;
  }
  return count;
}

/// The stretch between boards that is likeliest to tell the result: where it starts, and its length.
std::pair<std::size_t, std::size_t> result_in(Lines lines) {
  const auto merit = [](const Line& line) {
    const std::string& first = line.samples[0].text;
    if (line.is_a_board() || line.is_blank()) return 0;
    const bool varies = std::ranges::count(line.samples, first, &Sample::text) < std::ssize(line.samples);
    return 1 + (mentions(first, {"win", "won", "draw", "tie"}) ? 2 : 0) + (varies ? 1 : 0);
  };
  std::size_t start = std::ranges::max_element(lines, {}, merit) - lines.begin();
  std::size_t end = start;
  while (start > 0 && !lines[start - 1].is_a_board()) --start;
  while (end < lines.size() && !lines[end].is_a_board()) ++end;
  return {start, end - start};
}

/// An error without a line end shares its line with the prompt.
void take_prompt_off_errors(reference::Question& question) {
  const auto ends_in_it = [&](const auto& error) { return error.second.ends_with(question.prompt); };
  if (!std::ranges::all_of(question.errors, ends_in_it)) return;
  for (auto& [kind, text] : question.errors) text.resize(text.size() - question.prompt.size());
  question.retry.reset();
}

class StepFinder {
 public:
  StepFinder(const Recording& heard, Strings& doubts) : heard_(heard), doubts_(doubts) {
    std::vector<Line> lines(heard.before_move.lines.rbegin(), heard.before_move.lines.rend());
    lines.insert(lines.end(), heard.win.lines.begin(), heard.win.lines.end());
    phrasing_.choose_words(lines);
    dialogue_.player_words = phrasing_.words();
  }

  reference::Dialogue run(std::size_t arguments) {
    for (std::size_t i = 0; i < arguments; ++i) {
      reference::Question& value = dialogue_.arguments.values.emplace_back(heard_.setup[i].question);
      value.errors = errors_of(heard_.setup[i].errors, 0);
    }
    dialogue_.arguments.errors = errors_of(heard_.wrong_command_lines, 0);
    const auto [before_asking, after_asking] = find_turn();
    find_setup(arguments, before_asking);
    find_ending(after_asking);
    if (shows_a_board(heard_.quit.lines))
      doubts_.emplace_back("It prints the board on quitting, which 'quit' cannot.");
    else
      dialogue_.quit = phrasing_.text_of(lines_of(heard_.quit, "on quitting"), doubts_);
    return std::move(dialogue_);
  }

 private:
  /// A line or a question of the setup.
  struct Item {
    Line line;
    std::optional<std::size_t> question{};
  };

  Lines lines_of(const Passage& passage, std::string_view place) {
    if (passage.varies_in_length)
      add_new(doubts_, {fmt::format("It does not always print the same number of lines {}.", place)});
    return passage.lines;
  }

  void add_steps(Steps& steps, Lines lines, When when = When::always) {
    for (const Line& line : lines) {
      const bool follows_text =
          !steps.empty() && steps.back().kind == Step::Kind::say && steps.back().when == when;
      const bool is_a_heading = follows_text && split_words(steps.back().text, "\n").size() <= 1 &&
                                (trim(steps.back().text).empty() || mentions(steps.back().text, {"board"}));
      if (line.is_a_board() ? !is_a_heading : !follows_text) steps.push_back({.when = when});
      if (line.is_a_board())
        steps.back().kind = Step::Kind::board;
      else
        steps.back().text += phrasing_.text_of({&line, 1}, doubts_);
    }
  }

  /// Each without its last `repeated` lines. One that a text cannot give is left open, so it is never typed.
  reference::Errors errors_of(const ErrorsHeard& heard, std::size_t repeated, Lines asked = {}) {
    reference::Errors errors;
    for (const auto& [kind, objections] : heard) {
      const Passage& passage = objections.passage;
      const Lines own = without_last(passage.lines, repeated);
      const auto is_words = [](const Line& line) { return !line.is_a_board() && !line.is_blank(); };
      if (!objections.unrefused && !passage.varies_in_length && !shows_a_board(own) &&
          phrasing_.can_say(own) &&
          phrasing_.common_end(passage.lines, asked) >= std::min(repeated, asked.size())) {
        errors[kind] = phrasing_.text_of(own, doubts_, true);
      } else if (const auto words = std::ranges::find_if(own, is_words); words != own.end()) {
        const Sample& first = words->samples[0];
        add_new(
            doubts_,
            {fmt::format("It answers {} with {}, but {}. So that error is left out, and not tested.",
                         quote(first.facts.typed), quote(trim(first.text)),
                         objections.unrefused ? "does not refuse " + quote(*objections.unrefused) + " cleanly"
                                              : "no one text gives its answer to all such lines")});
      }
    }
    return errors;
  }

  static std::vector<Lines> replies_to_bad_lines(const Asked& asked) {
    std::vector<Lines> replies;
    for (const auto& [kind, objections] : asked.errors) {
      if (objections.passage.was_heard) replies.emplace_back(objections.passage.lines);
    }
    return replies;
  }

  /// How many of the last lines of `before` come again after each error: the fewest, and the most.
  std::pair<std::size_t, std::size_t> repeated_lines(const Asked& asked, Lines before) const {
    std::vector<std::size_t> counts;
    for (const Lines reply : replies_to_bad_lines(asked))
      counts.push_back(phrasing_.common_end(reply, before));
    if (counts.empty()) return {0, 0};
    return {std::ranges::min(counts), std::ranges::max(counts)};
  }

  /// The step for a question that comes at the end of `before`, and how many lines its prompt takes.
  std::pair<Step, std::size_t> ask_step(const Asked& asked, Lines before) {
    Step step{.kind = Step::Kind::ask, .question = asked.question};
    std::size_t length = plain_prompt_length(before);
    const std::size_t repeated = repeated_lines(asked, before).first;
    const std::vector<Lines> replies = replies_to_bad_lines(asked);
    if (replies.empty() || repeated >= length) {
      while (length < repeated && !before.last(length + 1)[0].is_a_board()) ++length;
      step.question.errors = errors_of(asked.errors, length, before);
    } else {
      // Errors that end in different prompts keep them.
      const Lines retry = replies[0].last(plain_prompt_length(replies[0]));
      const bool is_shared = repeated_lines(asked, retry).first == retry.size();
      step.question.retry = is_shared ? phrasing_.text_of(retry, doubts_, true) : "";
      step.question.errors = errors_of(asked.errors, is_shared ? retry.size() : 0);
    }
    step.question.prompt = phrasing_.text_of(before.last(length), doubts_, true);
    if (step.question.retry == "") take_prompt_off_errors(step.question);
    return {step, length};
  }

  /// Gives how many lines a turn has before it reads, and how many of the others follow every move.
  std::pair<std::size_t, std::size_t> find_turn() {
    const Lines next = lines_of(heard_.before_move, "between two moves");
    const Lines last = heard_.after_move.lines;
    const Lines first = heard_.before.back().lines;
    const auto [fewest, most] = repeated_lines(heard_.column, next);
    const std::size_t shared = phrasing_.common_end(first, next);
    const std::size_t restarted = std::min(shows_a_board(next.last(most)) ? most : fewest, shared);
    const bool restarts = shows_a_board(next.last(restarted));

    auto [ask, prompt] = ask_step(restarts ? Asked{heard_.column.question} : heard_.column,
                                  next.last(std::max(shared, plain_prompt_length(next))));
    std::size_t before = restarts ? restarted : prompt;
    if (restarts) {
      ask.question.restarts_turn = true;
      ask.question.errors = errors_of(heard_.column.errors, before, next);
    }
    std::size_t after = phrasing_.common_start(without_last(last, before), heard_.win.lines);
    if (heard_.draw.was_heard) after = std::min(after, phrasing_.common_start(last, heard_.draw.lines));
    if (!restarts) before = std::max(before, std::min(shared, last.size() - after));

    add_steps(dialogue_.turn, without_last(next.last(before), prompt));
    dialogue_.turn.push_back(ask);
    add_steps(dialogue_.turn, last.first(after));
    add_steps(dialogue_.turn, without_last(last, before).subspan(after), When::game_goes_on);
    return {before, after};
  }

  void add_item(const Item& item, When when, const std::vector<Step>& questions) {
    if (!item.question) return add_steps(dialogue_.setup, {&item.line, 1}, when);
    dialogue_.setup.emplace_back(questions[*item.question]).when = when;
  }

  /// Lines up the two, and marks what only one has.
  void merge_setups(const std::vector<Item>& first, const std::vector<Item>& later,
                    const std::vector<Step>& questions) {
    // A board or a question must not be given up for blank lines.
    const auto worth = [&](const Item& one, const Item& other) {
      if (one.question || other.question) return one.question == other.question ? 1000 : 0;
      return !phrasing_.agree(one.line, other.line) ? 0
             : one.line.is_a_board()                ? 1000
             : one.line.is_blank()                  ? 1
                                                    : 10;
    };
    std::vector<std::vector<int>> best(first.size() + 1, std::vector<int>(later.size() + 1));
    for (std::size_t i = first.size(); i-- > 0;) {
      for (std::size_t j = later.size(); j-- > 0;)
        best[i][j] =
            std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + worth(first[i], later[j])});
    }
    for (std::size_t i = 0, j = 0; i < first.size() || j < later.size();) {
      if (i < first.size() && best[i][j] == best[i + 1][j]) {
        add_item(first[i++], When::first_game, questions);
      } else if (best[i][j] == best[i][j + 1]) {
        add_item(later[j++], When::later_games, questions);
      } else {
        Item both = first[i++];
        const std::vector<Sample>& more = later[j++].line.samples;
        both.line.samples.insert(both.line.samples.end(), more.begin(), more.end());
        add_item(both, When::always, questions);
      }
    }
  }

  void find_setup(std::size_t arguments, std::size_t lines_of_the_turn) {
    std::vector<Step> questions(heard_.setup.size());
    std::array<std::vector<Item>, 2> items;
    for (std::size_t i = arguments; i < heard_.before.size(); ++i) {
      std::size_t prompt = lines_of_the_turn;
      if (i < questions.size())
        std::tie(questions[i], prompt) = ask_step(heard_.setup[i], heard_.before[i].lines);
      for (const int game : {0, 1}) {
        const Passage& passage = (game == 0 ? heard_.before : heard_.before_later)[i];
        for (const Line& line : without_last(lines_of(passage, "before the first move"), prompt))
          items.at(game).push_back({line});
        if (passage.was_heard && i < questions.size()) items.at(game).push_back({{}, i});
      }
    }
    Steps& setup = dialogue_.setup;
    merge_setups(items[0], heard_.again ? items[1] : items[0], questions);
    if (!setup.empty() && setup[0].kind == Step::Kind::say &&
        setup[0].when == (heard_.again ? When::first_game : When::always)) {
      dialogue_.welcome = setup[0].text;
      setup.erase(setup.begin());
    }
    if (!shows_a_board(heard_.before.back().lines)) {
      doubts_.emplace_back(
          "It does not print the board before the first move, and a spec must. So 'setup' does.");
      setup.push_back({Step::Kind::board});
    }
  }

  void find_ending(std::size_t lines_of_the_turn) {
    Lines win = lines_of(heard_.win, "after a win").subspan(lines_of_the_turn);
    Lines draw =
        heard_.draw.was_heard ? lines_of(heard_.draw, "after a draw").subspan(lines_of_the_turn) : win;
    Step again;
    if (heard_.again) {
      const auto [step, prompt] = ask_step(*heard_.again, win);
      again = step;
      win = without_last(win, prompt);
      if (heard_.asks_after_a_draw || !heard_.draw.was_heard) draw = without_last(draw, prompt);
    } else if (heard_.asks_after_a_draw) {
      draw = without_last(draw, phrasing_.common_end(draw, heard_.after_move.lines));
    }
    add_result(win, draw);
    if (!heard_.win.was_heard) {
      doubts_.emplace_back("No game that was tried ended in a win, so 'win' is made up.");
      dialogue_.win = "Player {player} wins.\n";
    }
    if (!heard_.draw.was_heard || trim(dialogue_.draw).empty()) {
      doubts_.emplace_back("No game that was tried ended in a draw, so 'draw' is made up.");
      dialogue_.draw = "It is a draw.\n";
    }
    if (heard_.again) dialogue_.ending.push_back(again);
    add_steps(dialogue_.ending, lines_of(heard_.goodbye, "at the end"));
  }

  /// The result is where a win and a draw first differ in words.
  void add_result(Lines win, Lines draw) {
    std::size_t start = phrasing_.common_start(win, draw);
    std::size_t end = phrasing_.common_end(win.subspan(start), draw.subspan(start));
    if (start + end == win.size()) start = end = 0;
    while (start > 0 && win[start - 1].is_blank()) --start;
    while (end > 0 && win.last(end)[0].is_blank()) --end;
    Steps& steps = dialogue_.ending;
    add_steps(steps, win.first(start));
    Steps later;
    const bool are_alike = win.data() == draw.data();
    for (const When when : {When::win, When::draw}) {
      const Lines own = without_last(when == When::win ? win : draw, end).subspan(start);
      const auto [first, length] = result_in(own);
      add_steps(steps, own.first(first), are_alike ? When::always : when);
      (when == When::win ? dialogue_.win : dialogue_.draw) =
          phrasing_.text_of(own.subspan(first, length), doubts_);
      add_steps(later, own.subspan(first + length), are_alike ? When::always : when);
      if (are_alike) break;
    }
    steps.push_back({Step::Kind::result});
    steps.insert(steps.end(), later.begin(), later.end());
    add_steps(steps, win.last(end));
  }

  const Recording& heard_;
  Strings& doubts_;
  Phrasing phrasing_;
  reference::Dialogue dialogue_;
};

}  // namespace

reference::Dialogue dialogue_for(const Recording& heard, std::size_t arguments, Strings& doubts) {
  return StepFinder(heard, doubts).run(arguments);
}

}  // namespace fourcheck::learn
