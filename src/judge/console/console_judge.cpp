#include "judge/console/console_judge.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

/// Counted as moves, since a program that hangs before it has made any is not given every case.
constexpr int k_under_way = 1000;
constexpr int k_values_for_each_half = 6;

Ruling wrong_answer(FindingKind kind, std::size_t turn, std::string key, std::string message) {
  return {{.verdict = Verdict::wrong_answer,
           .kind = kind,
           .logic = {.move = k_under_way, .lines = turn, .said = std::move(key)}},
          std::move(message),
          std::string(title_of(kind))};
}

std::string key_of(const Judgement& ending) {
  const Fault fault = ending.fault.value_or(Fault{});
  return fmt::format("{} {}:{} {} {}", static_cast<int>(ending.breach), fault.file, fault.line,
                     fault.line > 0 ? "" : fault.site, fault.message.substr(0, fault.message.find(':')));
}

std::string heading_for(const Invocation& call) {
  return call.name + " does not do what the lab asks";
}

/// Without the spaces that part no two words and no two numbers.
std::string squeezed(std::string_view text) {
  std::string rest;
  for (const std::string& word : split_words(text)) {
    const bool is_parted =
        !rest.empty() &&
        (is_digit(word[0]) ? is_digit(rest.back()) || rest.back() == '-' || rest.back() == '.'
                           : is_letter(word[0]) && is_letter(rest.back()));
    (rest += is_parted ? " " : "") += word;
  }
  return rest;
}

std::string_view last_line_of(std::string_view text) {
  text = trim_end(text);
  return text.substr(text.rfind('\n') + 1);
}

/// Whether the program's last question is one that it has asked before, and so no "Press Enter to close".
bool asks_again(const Strings& turns) {
  const auto is_same = [&](const std::string& turn) {
    return last_line_of(turn) == last_line_of(turns.back());
  };
  return std::any_of(turns.begin(), turns.end() - 1, is_same);
}

}  // namespace

ConsoleJudge::ConsoleJudge(const AnswerKey& key, const Repertoire& repertoire,
                           std::optional<double> tolerance, const std::string& language, Vocabulary own_words,
                           bool strict)
    : repertoire_(repertoire),
      solutions_language_(key.language),
      check_{closeness_between(tolerance, key.language, language), language, language == key.language},
      idiom_(repertoire, std::move(own_words)),
      strict_(strict) {
  for (const RunSet& set : key.sets) {
    for (const Run& run : set.runs) {
      for (std::size_t i = 0; i < run.returns.size(); ++i) {
        if (run.returns[i].value.kind != Value::Kind::none) valued_.insert(run.situations[i]);
      }
      for (const Invocation& call : in_language(run.script.calls, key.language, language).calls) {
        check_.required.insert(call.name);
      }
    }
  }
}

void ConsoleJudge::learn_habits(const std::vector<Sample>& samples) {
  idiom_.learn(samples);
  // The order of a sum decides which way a half is rounded. A program that cuts digits off is out far
  // oftener.
  int rounded = 0;
  int out_by_one = 0;
  for (const auto& [run, turns] : samples) {
    const std::vector<Atom> given = read_line(join(turns, " ")).atoms;
    for (const Atom& due : read_line(join(run->turns, " ")).atoms) {
      const auto is_among_given = [&](bool forgiving) {
        return std::ranges::any_of(given, [&](const Atom& atom) {
          return is_same_value(due, atom, {.forgives_last_digit = forgiving});
        });
      };
      if (due.places <= 0 || due.number == 0) continue;
      ++rounded;
      out_by_one += !is_among_given(false) && is_among_given(true) ? 1 : 0;
    }
  }
  if (!check_.closeness.has_tolerance && out_by_one * k_values_for_each_half < rounded)
    check_.closeness.forgives_last_digit = true;
}

Ruling ConsoleJudge::judge(const Run& run, const Outcome& outcome) const {
  if (run.script.is_calls()) return judge_calls(run, outcome);
  Ruling ruling = judge_run(run, outcome);
  // After a question too few or too many, every line goes to the wrong prompt, and what comes of that is
  // no mistake of its own.
  const Strings turns = ruling.judgement.is_failure() ? turns_in(outcome) : Strings{};
  for (std::size_t turn = 0; turn + 1 < turns.size() && turn < ruling.judgement.logic.lines; ++turn) {
    const std::string_view asked = trim(last_line_of(turns[turn]));
    if (!repertoire_.is_out_of_step(run.prompts[turn], asked)) continue;
    ruling = wrong_answer(FindingKind::wrong_output, turn, "asks " + run.situations[turn],
                          fmt::format("your program should ask {}, but it asked {}.",
                                      quoted_line(trim(run.prompts[turn])), quoted_line(asked)));
    ruling.heading = "The wrong question is asked";
    ruling.text = {std::string(asked), run.prompts[turn]};
    break;
  }
  return ruling;
}

Ruling ConsoleJudge::ruling_for(const Run& run, const Mismatch& mismatch) const {
  const std::size_t turn = std::min(mismatch.turn, run.turns.size() - 1);
  const std::string& situation = run.situations[turn];
  const Message* message = mismatch.message < 0 ? nullptr : &repertoire_[mismatch.message];
  const bool has_name = message != nullptr && message->has_words();
  Ruling ruling = wrong_answer(
      FindingKind::wrong_output, turn, fmt::format("{} {}", situation, has_name ? mismatch.message : -1),
      mismatch.due.empty()
          ? fmt::format("your program printed {}, which does not belong there.", quoted_line(mismatch.said))
      : mismatch.said.empty()
          ? fmt::format("your program should print {}, but it did not.", quoted_line(mismatch.due))
          : fmt::format("your program should print {}, but it printed {}.",
                        quoted_line(mismatch.due, mismatch.said), quoted_line(mismatch.said, mismatch.due)));
  ruling.text = {mismatch.said, mismatch.due};
  if (has_name) {
    ruling.heading = fmt::format("The line {} is {}", quoted_line(message->outline()),
                                 mismatch.due.empty() ? "printed out of place" : "wrong or missing");
  }
  if (const std::string own = idiom_.renaming_of(mismatch.message); !own.empty() && !mismatch.due.empty()) {
    ruling.message += fmt::format(" The lab requires the word {}.", quote(message->keys[0].text));
    ruling.doubt = fmt::format(
        "It prints {} where the lab prints {}. That is scored as wrong logic, and may be only another "
        "wording.",
        quoted_line(own), quoted_line(message->outline()));
  }
  return ruling;
}

std::optional<Mismatch> ConsoleJudge::first_mismatch(const Run& run, const Strings& turns,
                                                     const Outcome& outcome) const {
  if (join(turns, "") == run.output()) return std::nullopt;
  const Matcher matcher{repertoire_, idiom_, check_.closeness, run};
  const std::vector<std::vector<DueLine>> due = repertoire_.due_in(run);
  const auto said_in = [&](std::size_t turn) {
    const bool asks = turn + 1 < turns.size() || outcome.wanted_more_input;
    return turn < turns.size() ? idiom_.read(turns[turn], turn, asks) : std::vector<SaidLine>{};
  };
  std::optional<Mismatch> first;
  for (std::size_t turn = 0; !first && turn < due.size(); ++turn) {
    const bool draws = std::ranges::any_of(due[turn], [&](const DueLine& line) {
      return line.line.is_drawing() || !repertoire_[line.message].varying_marks.empty();
    });
    const bool is_same =
        turn < turns.size() &&
        (turns[turn] == run.turns[turn] || (!draws && squeezed(turns[turn]) == squeezed(run.turns[turn])));
    if (!is_same) first = matcher.match(due[turn], said_in(turn));
  }
  if (!first) return first;
  // It may print the right things a turn sooner or later, or read all its input first.
  std::vector<DueLine> all_due;
  std::vector<SaidLine> all_said;
  for (std::size_t turn = 0; turn < due.size(); ++turn) {
    all_due.insert(all_due.end(), due[turn].begin(), due[turn].end());
    std::ranges::move(said_in(turn), std::back_inserter(all_said));
  }
  const std::optional<Mismatch> overall = matcher.match(std::move(all_due), std::move(all_said));
  return overall && has_turns_like(run, outcome) ? first : overall;
}

Ruling ConsoleJudge::judge_run(const Run& run, const Outcome& outcome) const {
  Strings turns = turns_in(outcome);
  const std::size_t last = run.turns.size() - 1;
  const std::size_t reached =
      outcome.reads.empty() && !trim(outcome.output).empty() && outcome.exit.succeeded() && !outcome.fault
          ? last
          : turns.size() - 1;
  // Once it has been told that input has ended, and the solution was not, what it does is its own affair.
  Judgement ending = outcome.saw_end_of_input && run.goes_on ? Judgement{} : judge_ending(outcome);
  ending.logic = {
      .move = reached == 0 && last > 0 ? 0 : k_under_way, .lines = reached, .said = key_of(ending)};
  if (ending.breach != Breach::none && ending.verdict != Verdict::timeout) return {ending};

  const std::optional<Mismatch> mismatch = first_mismatch(run, turns, outcome);
  if (mismatch && mismatch->turn < reached && !is_limit(ending.verdict)) return ruling_for(run, *mismatch);
  if (ending.is_failure() && (mismatch || reached < last)) return {ending};
  if (reached < last && (run.is_ended || (mismatch && mismatch->turn > reached))) {
    if (mismatch && mismatch->turn == reached) return ruling_for(run, *mismatch);
    return wrong_answer(
        FindingKind::early_stop, reached, "stop " + run.situations[reached],
        fmt::format("your program ended, but it should have asked for more{}.",
                    run.prompts[reached].empty() ? "" : " with " + quoted_line(trim(run.prompts[reached]))));
  }
  if (mismatch) return ruling_for(run, *mismatch);
  const bool goes_on = outcome.wanted_more_input && run.is_ended && asks_again(turns);
  if (goes_on && run.tests_ending)
    return wrong_answer(FindingKind::no_ending, last, "end", "your program should end, but it asked again.");

  // A read that gets no line, as for a key to close the window, is not held against it.
  Ruling ruling{outcome.saw_end_of_input && !run.script.ends_input && !is_limit(ending.verdict)
                    ? Judgement{.logic = ending.logic}
                    : ending};
  ruling.judgement.follows_the_ending = ruling.judgement.is_failure();
  if (goes_on) turns.back() = run.turns.back();
  judge_text(run, turns, ruling);
  ruling.judgement.is_exact = outcome.output == run.output();
  return ruling;
}

Ruling ConsoleJudge::judge_calls(const Run& run, const Outcome& outcome) const {
  const std::vector<Invocation> calls =
      in_language(run.script.calls, solutions_language_, check_.language).calls;
  const std::vector<Invocation>& own = run.script.calls.calls;
  const auto focus = std::find_if(own.rbegin(), own.rend(),
                                  [&](const Invocation& call) { return call.name == run.script.focus; });
  const std::size_t first_judged = focus == own.rend() ? 0 : own.rend() - focus - 1;
  Strings turns = turns_in(outcome);
  const std::vector<std::vector<DueLine>> due = repertoire_.due_in(run);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    Ruling ruling = wrong_answer(FindingKind::function, i, run.situations[i], "");
    ruling.heading = heading_for(own[i]);
    if (i >= outcome.returns.size()) {
      const Judgement ending = judge_ending(outcome);
      ruling.message = fmt::format("{} asked for input, and should work from its arguments alone.",
                                   visible_line(spell(calls[i], check_.language)));
      if (!ending.is_failure()) return ruling;
      ruling.judgement = {ending.verdict,
                          ending.kind,
                          {.move = k_under_way, .lines = i, .said = run.situations[i] + key_of(ending)},
                          ending.fault,
                          ending.breach};
      return {ruling.judgement};
    }
    const Returned& given = outcome.returns[i];
    const bool is_due_to_raise = run.returns[i].how == Returned::How::raised;
    if (i >= first_judged) {
      ruling.message = check_.fault_in(calls[i], run.returns[i], given, !valued_.contains(run.situations[i]));
    } else if (!is_due_to_raise) {
      ruling.message = check_.why_not_made(calls[i], given);
    }
    if (ruling.message.empty() && i >= first_judged && turns[i] != run.turns[i]) {
      const Matcher matcher{repertoire_, idiom_, check_.closeness, run};
      if (const std::optional<Mismatch> mismatch = matcher.match(due[i], idiom_.read(turns[i], i, false))) {
        const Ruling printed = ruling_for(run, *mismatch);
        ruling.text = printed.text;
        ruling.doubt = printed.doubt;
        ruling.message =
            fmt::format("In {}, {}", visible_line(spell(calls[i], check_.language)), printed.message);
      }
    }
    if (i < first_judged) turns[i] = run.turns[i];
    if (ruling.message.empty()) continue;
    ruling.judgement.logic.said += fmt::format(" {}", static_cast<int>(given.how));
    for (std::size_t earlier = 0; earlier < std::min(i, first_judged); ++earlier) {
      // A call that prepared the object and gave the wrong answer is the likelier cause.
      const Returned& one = outcome.returns[earlier];
      const std::string cause = one.value.kind == run.returns[earlier].value.kind
                                    ? check_.fault_in(calls[earlier], run.returns[earlier], one, false)
                                    : "";
      if (cause.empty() || one.fault) continue;
      ruling = wrong_answer(FindingKind::function, earlier,
                            fmt::format("{} {}", run.situations[earlier], static_cast<int>(one.how)), cause);
      ruling.heading = heading_for(own[earlier]);
      return ruling;
    }
    if (given.fault && !is_due_to_raise) {
      ruling.judgement.fault = given.fault;
      if (given.fault->line > 0) ruling.judgement.logic.said = key_of(ruling.judgement);
      ruling.judgement.verdict =
          given.fault->kind == Fault::Kind::bounds ? Verdict::out_of_bounds : Verdict::crash;
    }
    return ruling;
  }
  turns.resize(calls.size());
  Ruling ruling;
  judge_text(run, turns, ruling);
  ruling.judgement.is_exact = turns == run.turns;
  return ruling;
}

void ConsoleJudge::judge_text(const Run& run, const Strings& turns, Ruling& ruling) const {
  Judgement& judgement = ruling.judgement;
  const auto bit = [](TextPart part) { return static_cast<std::size_t>(part); };
  if (turns != run.turns) ruling.slips = slips_in(run, turns, check_.closeness, repertoire_.words());
  if (strict_ && ruling.slips.empty() && trim_end(join(turns, "")) == trim_end(run.output()) &&
      join(turns, "") != run.output())
    ruling.slips.push_back({TextPart::spacing, run.turns.size() - 1,
                            "The line ends at the very end differ from the lab's.", "last"});
  const bool prints = !trim(run.output()).empty();
  judgement.shown_parts[bit(TextPart::prompts)] = !join(run.prompts, "").empty();
  judgement.shown_parts[bit(TextPart::wording)] = judgement.shown_parts[bit(TextPart::spacing)] = prints;
  for (TextSlip& slip : ruling.slips) {
    slip.is_forgiven = slip.is_forgiven && !strict_;
    judgement.forgave_spaces = judgement.forgave_spaces || slip.is_forgiven;
    if (!slip.is_forgiven) judgement.wrong_parts.set(bit(slip.part));
  }
  if (judgement.wrong_parts.any()) judgement.verdict = std::max(judgement.verdict, Verdict::wrong_format);
}

}  // namespace fourcheck::console
