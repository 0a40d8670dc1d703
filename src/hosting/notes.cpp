#include "hosting/notes.hpp"

#include <algorithm>
#include <csignal>

#include "hosting/call_sequence.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_observations = 16;
constexpr std::size_t k_most_returns = 16384;

int small_integer(std::string_view text) {
  return static_cast<int>(std::clamp(to_integer(text).value_or(0), 0LL, 100'000'000LL));
}

/// kind, file, line, index, size, message.
Fault read_fault(const std::vector<std::string_view>& fields) {
  Fault fault{Fault::Kind::crash,           std::string(fields[2]), small_integer(fields[3]),
              visible_line(fields[6], 300), to_integer(fields[4]),  to_integer(fields[5])};
  if (fields[1] == "bounds") fault.kind = Fault::Kind::bounds;
  if (fields[1] == "memory") fault.kind = Fault::Kind::memory;
  if (fields[1] == "negative") fault.kind = Fault::Kind::negative;
  return fault;
}

void read_note(std::string_view note, Outcome& outcome) {
  // Nearly every note is of this kind, and is spared the splitting.
  if (constexpr std::string_view read = "read\t"; note.starts_with(read))
    return outcome.reads.push_back(small_integer(note.substr(read.size())));
  std::vector<std::string_view> fields = split(note, '\t');
  fields.resize(7);
  const std::string_view name = fields[0];
  if (name == "started") outcome.started = true;
  if (name == "unsure") outcome.unsure = true;
  if (name == "runaway") outcome.exit.breach = Breach::cpu;
  if (name == "wanted-input") outcome.wanted_more_input = true;
  if (name == "end-of-input") outcome.saw_end_of_input = true;
  if (name == "exit") outcome.exit.status = small_integer(fields[1]);
  if (name == "signal") outcome.exit.signal = small_integer(fields[1]);
  if (outcome.exit.signal == SIGSYS) outcome.exit.signal = SIGABRT;  // See `allow_signals_to_self_only`.
  if (name == "fault" && !outcome.fault) outcome.fault = read_fault(fields);
  if (name == "seen" && outcome.observations.size() < k_most_observations)
    outcome.observations.push_back(read_fault(fields));
  if (name == "call" && outcome.returns.size() < k_most_returns)
    outcome.returns.push_back(read_returned(fields));
  if (name == "raised" && !outcome.returns.empty()) outcome.returns.back().fault = read_fault(fields);
  if (name == "board") outcome.call.board_after = fields[1];
  if (name == "shared-rows") outcome.call.rows_are_shared = true;
  if (name == "globals") outcome.call.globals = visible_line(fields[1]);
  if (name == "returned") {
    outcome.call.type = fields[1];
    outcome.call.is_truthy = fields[2] == "1";
    outcome.call.value = fields[3];
  }
}

}  // namespace

Outcome read_outcome(std::string output, std::string_view errors) {
  Outcome outcome{.output = std::move(output)};
  for (auto at = errors.find(k_note_marker); at != std::string_view::npos; at = errors.find(k_note_marker)) {
    outcome.errors += errors.substr(0, at);
    errors.remove_prefix(at + k_note_marker.size());
    const std::string_view note = errors.substr(0, errors.find('\n'));
    read_note(note, outcome);
    errors.remove_prefix(std::min(note.size() + 1, errors.size()));
  }
  outcome.errors += errors;
  return outcome;
}

void clamp_reads(Outcome& outcome, std::string_view input) {
  outcome.reads.resize(std::min<std::size_t>(outcome.reads.size(), std::ranges::count(input, '\n')));
  std::size_t last = 0;
  for (std::size_t& read : outcome.reads) last = read = std::clamp(read, last, outcome.output.size());
}

}  // namespace fourcheck
