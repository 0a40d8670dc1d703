#include "grading/console/solution.hpp"

#include <fmt/format.h>

#include "grading/bench.hpp"
#include "intake/solution_source.hpp"
#include "intake/tokens.hpp"
#include "judge/console/returns.hpp"
#include "judge/console/slips.hpp"
#include "judge/explain.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::console {
namespace {

constexpr int k_tries_to_vary = 8;
constexpr std::size_t k_longest_remembered_script = 5;
constexpr std::size_t k_longest_landmark_text = 4;
constexpr long long k_largest_landmark = 1'000'000;
constexpr std::size_t k_longest_script_shown = 300;

Landmarks landmarks_in(const Source& source) {
  std::set<long long> numbers;
  std::set<std::string> texts;
  for (const auto& [path, text] : source.files) {
    for (const Token& token : tokens_in(text, source.language)) {
      const long long number = to_integer(token.text.substr(0, token.text.find('.'))).value_or(0);
      if (number > 1 && number <= k_largest_landmark) numbers.insert(number);
      if (!token.literal.empty() && token.literal.size() <= k_longest_landmark_text)
        texts.insert(token.literal);
    }
  }
  return {{numbers.begin(), numbers.end()}, {texts.begin(), texts.end()}};
}

/// The answer with the longest text that is in `line`; -1 if there is none.
int answer_in(std::string_view line, const std::vector<Answer>& answers, const Strings& typed) {
  const std::string folded = lower(line);
  int best = -1;
  for (int i = 0; i < std::ssize(answers); ++i) {
    const std::string& text = answers[i].prompt;
    const auto rank = [&](int one) {
      return std::pair(answers[one].prompt.size(), !answers[one].after.empty());
    };
    if (!text.empty() && contains(folded, lower(text)) && answers[i].can_follow(typed) &&
        (best < 0 || rank(i) > rank(best)))
      best = i;
  }
  return best;
}

struct Question {
  std::string prompt{};
  int answer = -1;
};

/// What a turn that ends in a read asks. A read with no new prompt goes on with the `previous` question.
Question question_in(std::string_view turn, int previous, const std::vector<Answer>& answers,
                     const Strings& typed) {
  const std::vector<std::string_view> lines = split(trim_end(turn), '\n');
  const std::string_view last = lines.back();
  const bool is_open = !trim(turn.substr(turn.rfind('\n') + 1)).empty();
  Question question{.answer = answer_in(last, answers, typed)};
  const bool is_prompt =
      is_open || question.answer >= 0 || (!last.empty() && contains(":?>", last.substr(last.size() - 1)));
  if (is_prompt) question.prompt = is_open ? turn.substr(turn.rfind('\n') + 1) : last;
  // A bare "> " or a list of choices may follow the words that ask.
  const bool speaks_for_itself = is_prompt && std::ranges::any_of(last, is_letter);
  for (auto line = lines.rbegin(); question.answer < 0 && !speaks_for_itself && line != lines.rend(); ++line)
    question.answer = answer_in(*line, answers, typed);
  if (question.answer < 0 && !speaks_for_itself && previous >= 0 && !answers[previous].prompt.empty())
    question.answer = previous;
  const auto for_any = std::ranges::find_if(
      answers, [&](const Answer& answer) { return answer.prompt.empty() && answer.can_follow(typed); });
  if (question.answer < 0 && for_any != answers.end())
    question.answer = static_cast<int>(for_any - answers.begin());
  return question;
}

bool is_same_run(const Run& one, const Run& other) {
  const auto is_same = [](const Returned& a, const Returned& b) {
    return a.how == b.how && a.value == b.value;
  };
  return one.turns == other.turns && std::ranges::equal(one.returns, other.returns, is_same);
}

std::string failure_in(const Judgement& ending, const LimitSpec& limits) {
  if (!ending.is_failure()) return "";
  if (ending.kind == FindingKind::limit) return describe_breach(ending.breach, limits);
  const Fault fault = ending.fault.value_or(Fault{});
  return fmt::format(
      "crashed{}: {}",
      fault.line > 0 ? fmt::format(" at line {} of {}", fault.line, visible_line(fault.file)) : "",
      describe_fault(fault));
}

}  // namespace

Solution::Solution(const Platform& platform, const Spec& spec, bool cold) : spec_(spec), lab_(*spec.console) {
  const Spec any_language = with_every_language(spec);
  SourceChoice choice = choose_source(solution_submission(spec), any_language);
  if (!choice.source) fail("no program could be taken as the solution. " + choice.remark);
  source_ = std::move(*choice.source);
  landmarks_ = landmarks_in(source_);
  platform.toolchain(source_.language);
  try {
    program_ = platform.build(source_, build_options(any_language, source_));
  } catch (const CompileError& error) {
    if (error.line == 0) fail(std::string("the solution does not compile. ") + error.what());
    // The compiler's words about a line may quote it.
    fail(fmt::format("the solution does not compile; see line {} of {}", error.line,
                     visible_line(error.file)));
  }
  pace_.emplace(cold ? std::vector<Speed>{} : program_->facts().speeds);
  if (lab_.has_calls() && source_.language != "python" && source_.language != "java")
    fail("'functions' and 'classes' need a solution in Python or Java");
}

void Solution::fail(const std::string& cause) const {
  throw InputError(lab_.place + ": " + cause);
}

Attempt Solution::run_warm(const Script& script) const {
  const Task task = task_for(script);
  std::unique_lock lock(mutex_);
  auto idle = idle_.extract(task);
  lock.unlock();
  std::unique_ptr<Runner> runner = idle ? std::move(idle.mapped()) : program_->runner(task, pace_.value());
  const Outcome outcome = runner->run_one(job_for(script, spec_.limits, 0, task));
  lock.lock();
  idle_.emplace(task, std::move(runner));
  lock.unlock();
  return read(script, outcome);
}

Attempt Solution::attempt(const Script& script) const {
  const Strings inputs = encode(script);
  if (inputs.size() > k_longest_remembered_script) return run_warm(script);
  std::unique_lock lock(mutex_);
  if (const auto known = short_runs_.find(inputs); known != short_runs_.end()) return known->second;
  lock.unlock();
  Attempt attempt = run_warm(script);
  lock.lock();
  return short_runs_.emplace(inputs, std::move(attempt)).first->second;
}

void Solution::repeat(const Run& run) const {
  if (const Run again = run_warm(run.script).run; !is_same_run(again, run)) explain_difference(run, again);
}

void Solution::confirm(const Run& run) const {
  if (const Run fresh = run_fresh(run.script); !is_same_run(fresh, run)) explain_difference(run, fresh);
}

Run Solution::run_fresh(const Script& script) const {
  const Task task = task_for(script);
  return read(script, program_->run_fresh(task, job_for(script, spec_.limits, 0, task))).run;
}

void Solution::explain_difference(Run first, Run other) const {
  if (const Speed speed = pace_.value().speed(); speed != Speed::fresh) {
    other = first = run_fresh(first.script);
    for (int tries = 0; tries < k_tries_to_vary && is_same_run(first, other); ++tries)
      other = run_fresh(first.script);
    if (is_same_run(first, other)) {
      const std::lock_guard lock(mutex_);
      pace_.value().step_down_from(speed);
      short_runs_.clear();
      throw WarmRunsDiffer();
    }
  }
  const auto results = [&](const Run& one) {
    std::string text = one.output();
    for (const Returned& returned : one.returns) text += "\n" + spell(returned.value, source_.language);
    return split_words(text + "\n(nothing)", "\n");
  };
  const Strings these = results(first);
  const Strings those = results(other);
  const auto [one, another] = std::mismatch(these.begin(), these.end() - 1, those.begin(), those.end() - 1);
  fail(
      fmt::format("the solution varies between runs, so it cannot say what is right. With {}, it gave {} "
                  "once and {} another time. "
                  "Give any random generator a fixed seed, and leave out the time",
                  describe_script(first.script, source_.language), quoted_line(*one, *another),
                  quoted_line(*another, *one)));
}

Attempt Solution::read(Script script, const Outcome& outcome) const {
  const Judgement ending = judge_ending(outcome);
  Attempt attempt{.run = {std::move(script), turns_in(outcome)},
                  .failure = failure_in(ending, spec_.limits),
                  .is_at_a_limit = is_limit(ending.verdict)};
  if (attempt.run.script.is_calls()) {
    read_calls(outcome, attempt);
  } else {
    read_run(outcome, attempt);
  }
  std::string results = attempt.asks && !attempt.run.goes_on ? "" : outcome.output;
  for (const Returned& returned : outcome.returns) results += spell(returned.value, source_.language);
  attempt.is_open =
      std::ranges::any_of(lab_.leave_open, [&](const std::string& text) { return contains(results, text); });
  return attempt;
}

void Solution::read_run(const Outcome& outcome, Attempt& attempt) const {
  Run& run = attempt.run;
  Strings& lines = run.script.lines;
  lines.resize(run.turns.size() - 1);
  attempt.asks = outcome.wanted_more_input || (outcome.saw_end_of_input && !run.script.ends_input);
  run.goes_on = outcome.wanted_more_input && !outcome.saw_end_of_input;
  int menu = -1;
  int rounds = 0;
  bool has_bad_line = false;
  std::string choice;
  Strings choices;
  std::string situation = "start";
  for (std::size_t turn = 0; turn <= lines.size(); ++turn) {
    const bool is_last = turn == lines.size();
    const Question question =
        question_in(is_last && !run.goes_on ? "" : run.turns[turn], attempt.next, lab_.answers, choices);
    run.prompts.push_back(question.prompt);
    run.situations.push_back(fmt::format("{} {}", run.script.form, situation));
    attempt.next = question.answer;
    if (is_last) break;
    run.asked.push_back(question.answer);
    const Answer* answer = question.answer < 0 ? nullptr : &lab_.answers[question.answer];
    if (menu < 0 && answer != nullptr && answer->last) menu = question.answer;
    const bool is_at_the_menu = answer != nullptr && menu == question.answer;
    if (is_at_the_menu && !few_values(answer->domain).empty()) choice = lines[turn];
    situation = fmt::format("{} {}", question.answer, choice);
    if (is_at_the_menu) choices.clear();
    if (answer != nullptr && !few_values(answer->domain).empty()) choices.push_back(lines[turn]);
    rounds += is_at_the_menu ? 1 : 0;
    has_bad_line = has_bad_line || (answer != nullptr && has(answer->bad, lines[turn]));
    run.is_ended = is_at_the_menu && lines[turn] == answer->last && !attempt.asks;
  }
  run.tests_ending = run.is_ended && rounds == 1 && !has_bad_line;
}

void Solution::read_calls(const Outcome& outcome, Attempt& attempt) const {
  Run& run = attempt.run;
  const CallSequence& sequence = run.script.calls;
  run.returns = outcome.returns;
  run.turns.resize(sequence.calls.size());
  run.prompts.resize(sequence.calls.size());
  for (const Invocation& call : sequence.calls)
    run.situations.push_back((sequence.makes_an_object ? sequence.calls[0].name + "." : "") + call.name);
  for (std::size_t i = 0; i < run.returns.size(); ++i) {
    const Returned& returned = run.returns[i];
    const std::string call = visible_line(spell(sequence.calls[i], source_.language));
    if (returned.how == Returned::How::missing)
      fail("in the solution, " + unknown_name("name", sequence.calls[i].name, split_words(returned.detail)));
    if (returned.how == Returned::How::wrong_arguments)
      fail(fmt::format("the spec calls {}, but the solution's takes ({})", call,
                       visible_line(returned.detail)));
    if (returned.how == Returned::How::not_callable || returned.how == Returned::How::not_static)
      fail(fmt::format("the spec calls {}, but in the solution that is {}", call,
                       returned.how == Returned::How::not_static ? "not static" : "no function"));
    if (returned.how == Returned::How::exited) attempt.failure = "ended the program in " + call;
    if (returned.how != Returned::How::raised) continue;
    if (!raises_on_purpose(source_, returned))
      attempt.failure = failure_in({Verdict::crash, FindingKind::crash, {}, returned.fault}, spec_.limits);
    // No object was made to call.
    if (i == 0 && sequence.makes_an_object && attempt.failure.empty()) {
      run.script.calls.calls.resize(1);
      for (Strings* each : {&run.turns, &run.prompts, &run.situations}) each->resize(1);
    }
  }
  if (attempt.failure.empty() && run.returns.size() < sequence.calls.size())
    fail(fmt::format("in {}, the solution asks for input, which a call does not get",
                     describe_script(run.script, source_.language)));
}

Job job_for(const Script& script, const LimitSpec& limits, std::size_t expected_bytes, Task task) {
  Job job{.limits = limits_for(limits, expected_bytes, task),
          .arguments = script.command_line(),
          .calls = script.calls};
  for (const std::string& line : script.lines) (job.input += line) += '\n';
  if (script.ends_input) job.input += k_end_of_input;
  return job;
}

std::string describe_script(const Script& script, std::string_view language) {
  const auto list = [](const char* noun, Strings items, bool quotes) {
    for (std::string& item : items) item = quotes ? quote(item) : item;
    return fmt::format("the {}{} {}", noun, items.size() > 1 ? "s" : "",
                       visible_line(join(items, ", "), k_longest_script_shown));
  };
  Strings parts;
  if (!script.command_line().empty()) parts.push_back(list("argument", script.command_line(), true));
  if (!script.lines.empty()) parts.push_back(list("line", script.lines, true));
  Strings calls;
  for (const Invocation& call : script.calls.calls) calls.push_back(spell(call, language));
  if (!calls.empty()) parts.push_back(list("call", calls, false));
  return parts.empty() ? "no input" : join(parts, " and ");
}

bool raises_on_purpose(const Source& source, const Returned& returned) {
  const auto file = returned.fault ? source.files.find(returned.fault->file) : source.files.end();
  if (!returned.fault || file == source.files.end()) return false;
  const int line = returned.fault->line;
  return std::ranges::any_of(tokens_in(file->second, source.language), [&](const Token& token) {
    return token.line == line && (token.text == "raise" || token.text == "throw");
  });
}

Vocabulary words_spelt_in(const Source& source) {
  Vocabulary words;
  for (const auto& [path, text] : source.files) {
    std::string literals = bare_code(text, source.language);
    for (std::size_t at = 0; at < std::min(literals.size(), text.size()); ++at)
      literals[at] = literals[at] == text[at] && text[at] != '\n' ? ' ' : text[at];
    add_words_of_literals(literals, words);
  }
  return words;
}

}  // namespace fourcheck::console
