#include "learn/conversation.hpp"

#include <fmt/format.h>

#include "grading/bench.hpp"
#include "judge/terminal.hpp"
#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

constexpr int k_most_hangs = 6;
constexpr std::size_t k_most_bytes_heard = 256 * k_megabyte;
constexpr std::size_t k_most_lines_quoted = 12;

bool has_hung(const Outcome& outcome) {
  return outcome.exit.breach == Breach::cpu || outcome.exit.breach == Breach::wall;
}

Fate fate_of(const Outcome& outcome) {
  if (outcome.wanted_more_input || outcome.saw_end_of_input) return Fate::asks;
  if (outcome.exit.breach != Breach::none) return Fate::runs_away;
  return outcome.fault || outcome.exit.signal != 0 ? Fate::crashes : Fate::ends;
}

std::string trouble_of(const Outcome& outcome) {
  if (has_hung(outcome)) return "hangs";
  if (outcome.exit.breach == Breach::output) return "prints without end";
  if (outcome.exit.breach != Breach::none) return "reaches a limit on memory, processes or files";
  if (!outcome.fault) return "crashes";
  const Fault& fault = *outcome.fault;
  return fmt::format("crashes ({}{})",
                     fault.line > 0 ? fmt::format("{}:{}: ", visible_line(fault.file), fault.line) : "",
                     visible_line(fault.message));
}

}  // namespace

std::string Talk::since(std::size_t lines) const {
  std::string text;
  for (std::size_t i = lines; i < said.size(); ++i) text += said[i];
  return text;
}

Strings followed_by(Strings lines, const std::string& line) {
  lines.push_back(line);
  return lines;
}

std::string after_input(const Strings& lines) {
  if (lines.empty()) return "at the start";
  Strings quoted;
  for (const std::string& line : lines) quoted.push_back(quote(line));
  if (quoted.size() > k_most_lines_quoted) {
    quoted.resize(k_most_lines_quoted);
    quoted.push_back(fmt::format("and {} more", lines.size() - k_most_lines_quoted));
  }
  return "after the input " + join(quoted, ", ");
}

Conversation::Conversation(const Built& program, Deadline deadline, Hears hears)
    : program_(program),
      deadline_(deadline),
      hears_(hears),
      pace_(program.facts().speeds),
      runner_(program.runner(Task::play, pace_)) {}

Job Conversation::job() const {
  return {.limits = limits_for({.wall_seconds = 2, .output_kb = 1024}, 0), .deadline = deadline_};
}

Job Conversation::job_for(const Strings& lines, const Strings& arguments) const {
  Job one = job();
  for (const std::string& line : lines) (one.input += line) += '\n';
  one.arguments = arguments;
  return one;
}

const Talk& Conversation::say(const Strings& lines, const Strings& arguments) {
  auto key = std::pair(arguments, lines);
  if (const auto known = heard_.find(key); known != heard_.end()) return known->second;
  if (const Talk* longer = longer_talk(lines, arguments)) {
    const auto end = longer->said.begin() + std::ssize(lines) + 1;
    return heard_.emplace(std::move(key), Talk{arguments, lines, {longer->said.begin(), end}, Fate::asks})
        .first->second;
  }
  if (hangs_ >= k_most_hangs || bytes_heard_ > k_most_bytes_heard) throw OutOfTime();
  const Outcome outcome = runner_->run_one(job_for(lines, arguments));
  hangs_ += has_hung(outcome) ? 1 : 0;
  Talk talk = cut(lines, arguments, outcome);
  for (const std::string& piece : talk.said) bytes_heard_ += piece.size();
  return heard_.emplace(std::move(key), std::move(talk)).first->second;
}

const Talk* Conversation::longer_talk(const Strings& lines, const Strings& arguments) const {
  const auto next = heard_.upper_bound({arguments, lines});
  if (next == heard_.end() || next->first.first != arguments) return nullptr;
  const Strings& typed = next->second.typed;
  return typed.size() > lines.size() && std::equal(lines.begin(), lines.end(), typed.begin()) ? &next->second
                                                                                              : nullptr;
}

Talk Conversation::cut(const Strings& lines, const Strings& arguments, const Outcome& outcome) {
  reads_all_first_ |= lines.empty() && outcome.saw_end_of_input && outcome.fault && !outcome.output.empty();
  const bool has_read_all = reads_all_first_ && outcome.saw_end_of_input;
  Talk talk{arguments, {}, {}, has_read_all && !outcome.fault ? Fate::ends : fate_of(outcome)};
  std::vector<std::size_t> reads = has_read_all ? std::vector<std::size_t>{} : outcome.reads;
  if (reads.size() < lines.size() && (reads.empty() || talk.asks())) {
    // The helper did not see every read, so a shorter run must show where the last one was.
    const Talk& shorter = say({lines.begin(), lines.end() - 1}, arguments);
    if (!shorter.asks()) return shorter;
    reads.clear();
    for (const std::string& piece : shorter.said)
      reads.push_back(std::min(outcome.output.size(), (reads.empty() ? 0 : reads.back()) + piece.size()));
  }
  std::size_t from = 0;
  for (std::size_t i = 0; i < reads.size(); from = reads[i++]) {
    talk.typed.push_back(lines[i]);
    talk.said.push_back(outcome.output.substr(from, reads[i] - from));
  }
  // What follows the end of input is no part of the dialogue, and nor is a flood.
  const std::size_t kept = outcome.saw_end_of_input && !has_read_all ? 0
                           : talk.fate == Fate::runs_away            ? 4 * k_kilobyte
                                                                     : std::string::npos;
  talk.said.push_back(outcome.output.substr(from, kept));
  for (std::string& piece : talk.said) {
    if (hears_ == Hears::every_byte || !has(piece, '\x1b')) continue;
    piece = as_left_on_screen(piece);
    has_dropped_codes_ = true;
  }
  if (has_read_all && outcome.fault && talk.said.back().empty()) talk.fate = Fate::crashes;
  if (talk.failed()) talk.trouble = trouble_of(outcome);
  return talk;
}

bool Conversation::repeats(const Talk& first) {
  const Strings& lines = first.typed;
  const Strings& arguments = first.arguments;
  if (first.failed()) return true;
  for (int i = 0; i < 2; ++i) {
    if (cut(lines, arguments, program_.run_fresh(Task::play, job_for(lines, arguments))).since(0) !=
        first.since(0))
      return false;
  }
  return true;
}

}  // namespace fourcheck::learn
