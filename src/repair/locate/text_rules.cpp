// Wording and spacing: the statement that printed the text.
#include <fmt/format.h>

#include "judge/compare.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"
#include "util/unicode.hpp"

namespace fourcheck::locate {
namespace {

std::size_t end_of_blanks(std::string_view text, std::size_t at) {
  while (at < text.size() && is_space(text[at])) ++at;
  return at;
}

/// The output line around a byte. A prompt ends where it is answered.
std::string_view line_around(const Outcome& outcome, std::size_t offset) {
  const std::string_view text = outcome.output;
  std::size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  std::size_t end = std::min(text.find('\n', offset), text.size());
  for (const std::size_t read : outcome.reads) {
    if (read <= offset) begin = std::max(begin, read);
    if (read > offset) end = std::min(end, read);
  }
  return trim(text.substr(begin, end - begin));
}

/// Whether a byte of the output stands in one of the statement's literals.
bool wrote(const Statement& statement, const Outcome& outcome, std::size_t offset) {
  const std::string_view line = line_around(outcome, offset);
  if (line.empty()) return false;
  const std::size_t begin = line.data() - outcome.output.data();
  return offset >= begin && spells_out(statement, line, offset - begin);
}

int line_of_best_literal(const Statement& statement, std::string_view printed) {
  const auto best = std::ranges::max_element(statement.literals, std::less(), [&](const Literal& literal) {
    return likeness(literal.text, printed);
  });
  return best != statement.literals.end() && likeness(best->text, printed) > 0 ? best->line : 0;
}

/// Undoes what `Sides` does to offsets by taking out a dialect's questions.
std::size_t offset_in_output(const Played& played, std::size_t offset) {
  const Outcome& outcome = played.trial.outcome;
  const std::vector<std::size_t> extra = extra_lines(played.trial.game, played.dialect);
  for (std::size_t i = 0; i < std::min(extra.size(), played.dialect.questions.size()); ++i) {
    const std::string& question = played.dialect.questions[i];
    const std::size_t end = extra[i] < outcome.reads.size() ? outcome.reads[extra[i]] : 0;
    if (std::string_view(outcome.output).substr(0, end).ends_with(question) &&
        offset + question.size() >= end)
      offset += question.size();
  }
  return offset;
}

class TextRule {
 public:
  TextRule(Scene& scene, const Sides& sides)
      : scene_(scene),
        transcript_(sides.expected()),
        expected_(transcript_.output),
        actual_(sides.actual()) {}

  /// Both offsets are in blanks that differ.
  Leads spacing(std::size_t e, std::size_t a) {
    const std::string_view output = actual_.output;
    while (e > 0 && is_space(expected_[e - 1])) --e;
    while (a > 0 && is_space(output[a - 1])) --a;
    const std::string_view wanted = expected_.substr(e, end_of_blanks(expected_, e) - e);
    const std::string_view printed = output.substr(a, end_of_blanks(output, a) - a);
    const auto due = std::ranges::count(wanted, '\n');
    const auto made = std::ranges::count(printed, '\n');
    if (made > due) return extra_line(a, printed, due);
    if (made < due) return made == 0 ? missing(a, "line break") : missing_line(a + printed.rfind('\n') + 1);
    const std::size_t same = std::ranges::mismatch(wanted, printed).in1 - wanted.begin();
    if (same < printed.size() && printed[same] != '\n') return printer(a + same, "the extra space");
    const bool starts_a_line = a + same == 0 || output[a + same - 1] == '\n';
    return starts_a_line ? printer(a + same, "the line that lacks a space") : missing(a + same, "space");
  }

  Leads wording(std::size_t e, std::size_t a, bool is_extra) {
    const std::string_view output = actual_.output;
    const std::size_t word = end_of_blanks(output, a);
    const std::size_t due = end_of_blanks(expected_, e);
    const reference::Piece& piece = piece_at(due);
    const bool is_within_a_line = due < expected_.size() && due > piece.offset &&
                                  expected_[due - 1] != '\n' && !contains(expected_.substr(e, due - e), "\n");
    const bool line_has_ended =
        word == output.size() || contains(output.substr(a, word - a), "\n") ||
        std::ranges::any_of(actual_.reads, [&](std::size_t read) { return read >= a && read <= word; });
    const bool is_cut_short = !is_extra && a > 0 && is_within_a_line && line_has_ended;
    const std::size_t at = is_cut_short || word == output.size() ? a - 1 : word;
    if (at >= output.size()) return {};
    // Where something is left out, the text in its place is another part's, and is right.
    const std::optional<reference::PieceKind> kind = kind_of_lab_line(line_around(actual_, at));
    if (!kind) return printer(at, "");
    if (is_within_a_line && !is_extra && kind == piece.kind) {
      // The other player's line is right in itself, unless the statement can print no other.
      Leads leads = printer(at, "");
      leads.is_strong = leads && wrote(*leads.all[0].statement, actual_, at);
      return leads;
    }
    const std::size_t before = at == 0 ? 0 : output.rfind('\n', at - 1);
    Leads leads = is_extra ? printer(at, "") : missing(before + 1, "text");
    leads.is_strong = false;
    return leads;
  }

 private:
  const reference::Piece& piece_at(std::size_t offset) const {
    const reference::Piece* found = &transcript_.pieces.front();
    for (const reference::Piece& piece : transcript_.pieces) {
      if (piece.length > 0 && piece.offset <= offset) found = &piece;
    }
    return *found;
  }

  std::optional<reference::PieceKind> kind_of_lab_line(std::string_view line) const {
    for (const reference::Piece& piece : transcript_.pieces) {
      for (const std::string_view due : split(expected_.substr(piece.offset, piece.length), '\n')) {
        if (!line.empty() && trim(due) == line) return piece.kind;
      }
    }
    return std::nullopt;
  }

  Leads printer(std::size_t offset, const std::string& what) {
    offset = offset_in_output(scene_.played, offset);
    const std::vector<std::size_t>& reads = scene_.played.trial.outcome.reads;
    scene_.turn = scene_.trace.turn(std::ranges::upper_bound(reads, offset) - reads.begin());
    return blame_printer(scene_.traced(), offset, what);
  }

  Leads missing(std::size_t offset, const std::string& what) {
    return offset == 0 ? Leads{} : printer(offset - 1, "what comes just before the missing " + what);
  }

  /// A blank line can also follow the call that printed the last one, and must if that helper prints others.
  Leads missing_line(std::size_t offset) {
    Leads leads = missing(offset, "line break");
    const Trace& trace = scene_.trace;
    const int step = trace.printer_of(offset_in_output(scene_.played, offset - 1));
    if (!leads || trace.call_of(step).steps.begin < scene_.turn.begin || trace.call_of(step).caller == k_none)
      return leads;
    const Call& call = trace.call_of(step);
    const bool prints_others = std::ranges::any_of(trace.calls(), [&](const Call& other) {
      return other.name == call.name && other.caller != call.caller && other.caller != k_none &&
             trace.step(other.caller).call == trace.step(call.caller).call &&
             other.steps.begin >= scene_.turn.begin && other.steps.end <= scene_.turn.end;
    });
    leads.all.insert(prints_others ? leads.all.begin() : leads.all.end(),
                     {trace.statement(call.caller),
                      "this line made the call that printed what comes just before the missing line break"});
    return leads;
  }

  /// Any of the line breaks could go, so the others' statements are suspects too.
  Leads extra_line(std::size_t offset, std::string_view blanks, long due) {
    std::vector<std::size_t> breaks;
    for (std::size_t i = 0; i < blanks.size(); ++i) {
      if (blanks[i] == '\n') breaks.push_back(offset + i);
    }
    std::vector<Lead> others;
    for (std::size_t i = 0; i < std::min<std::size_t>(breaks.size(), due + 2); ++i) {
      if (const Leads other = printer(breaks[i], "one of the line breaks there"))
        others.push_back(other.all[0]);
    }
    Leads leads = printer(breaks[due], "the first line break too many");
    leads.all.insert(leads.all.end(), others.rbegin(), others.rend());
    return leads;
  }

  Scene& scene_;
  const reference::Transcript& transcript_;
  std::string_view expected_;
  const Outcome& actual_;
};

}  // namespace

Leads blame_printer(const TracedTurn& scene, std::size_t offset, const std::string& what) {
  const Trace& trace = scene.trace;
  const int step = trace.printer_of(offset);
  if (step == k_none) return {};
  const Outcome& outcome = scene.outcome;
  std::string_view text = line_around(outcome, offset);
  const Statement* printer = trace.statement(step);
  const std::string printed = what.empty() ? "printed " + quote(text) : "printed " + what;
  Leads leads{{{printer, "this line " + printed, line_of_best_literal(*printer, text)}}, true};
  // A helper such as ask(prompt) prints what its caller wrote, and the line breaks around it.
  if (text.empty() && printer->literals.empty() && !names_in(*printer).empty()) {
    const std::size_t next = end_of_blanks(outcome.output, offset);
    if (next < outcome.output.size() && trace.printer_of(next) == step) text = line_around(outcome, next);
  }
  const auto share_of = [&](const Statement* statement) {
    return std::pair(wrote(*statement, outcome, offset), likeness(*statement, text));
  };
  for (int caller = trace.call_of(step).caller; caller != k_none; caller = trace.call_of(caller).caller) {
    const Statement* statement = trace.statement(caller);
    const bool is_likelier = share_of(statement) > share_of(leads.all[0].statement);
    if (!is_likelier && likeness(*statement, text) == 0) continue;
    leads.all.insert(
        is_likelier ? leads.all.begin() : leads.all.end(),
        {statement, "this line made the call that " + printed, line_of_best_literal(*statement, text)});
  }
  const std::size_t best = likeness(*leads.all[0].statement, text);
  for (const std::string& name : names_in(*leads.all[0].statement)) {
    for (const Statement* other : scene.outline.all()) {
      const bool is_near =
          other->function() == nullptr || other->function() == leads.all[0].statement->function();
      const bool builds_it = is_near && !other->literals.empty() && changes(*other, name) &&
                             (likeness(*other, text) > 0 || (best == 0 && scene.ran(other)));
      if (builds_it)
        leads.all.push_back({other, fmt::format("this line sets `{}`, which the printing line uses", name)});
    }
  }
  return leads;
}

Leads locate_text(Scene& scene) {
  const Trial& trial = scene.played.trial;
  const Sides sides(trial.game, trial.outcome, scene.played.dialect);
  TextRule rule(scene, sides);
  if (scene.finding.severity == Severity::warning) {
    const Comparison spaces = compare_leniently(sides.expected().output, sides.actual().output, true);
    return spaces.forgave_spaces ? rule.spacing(spaces.expected_offset, spaces.actual_offset) : Leads{};
  }
  for (const FormatDifference& found : format_differences(sides, trial.judgement, scene.report.strict)) {
    // The codes that clear the screen have no place in the text.
    if (found.message != scene.finding.message || found.lines == SIZE_MAX) continue;
    return found.kind == FindingKind::spacing
               ? rule.spacing(found.expected_offset, found.actual_offset)
               : rule.wording(found.expected_offset, found.actual_offset, found.is_extra);
  }
  return {};
}

}  // namespace fourcheck::locate
