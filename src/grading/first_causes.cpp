#include "grading/first_causes.hpp"

#include <map>

namespace fourcheck {
namespace {

using namespace reference;

class Tracer {
 public:
  explicit Tracer(Arena& arena) : arena_(arena) {}

  /// A bad line that was let through may do its harm only later.
  void try_each_bad_line(Failure& failure) {
    Session game(arena_.spec().lab);
    for (const std::string& line : lines_until_fault(failure.inputs, failure.judgement)) {
      if (!game.type(line)) continue;
      const Judgement& judgement = judge(game.transcript().inputs);
      if (judgement.is_failure() && judgement.kind == FindingKind::input_validation)
        return replace(failure, game.transcript().inputs);
      if (judgement.is_failure()) return;
    }
  }

  /// A bad line is blameless if the game goes as wrong without it.
  void try_without_bad_lines(Failure& failure) {
    Session game(arena_.spec().lab);
    Strings good_lines;
    for (const std::string& line : lines_until_fault(failure.inputs, failure.judgement)) {
      if (!game.type(line)) good_lines.push_back(line);
    }
    if (good_lines.empty()) return;
    const Judgement& judgement = judge(good_lines);
    if (judgement.logic.lapse == Lapse::refuses_good_input ||
        (is_wrong_board(judgement) && failure.judgement.logic.lapse == Lapse::takes_bad_input))
      replace(failure, good_lines);
  }

  /// A board of the wrong size can read like a chip in the wrong place, or a move that was refused.
  void try_first_board(Failure& failure) {
    const auto lines = static_cast<long>(opening_of(arena_.spec().lab, failure.inputs).lines);
    const Strings sizes(failure.inputs.begin(), failure.inputs.begin() + lines);
    if (!sizes.empty() && judge(sizes).logic.lapse == Lapse::wrong_size) replace(failure, sizes);
  }

  static bool is_wrong_board(const Judgement& judgement) {
    return judgement.is_failure() &&
           (judgement.kind == FindingKind::wrong_board || judgement.kind == FindingKind::early_stop);
  }

 private:
  const Judgement& judge(const Strings& inputs) {
    const auto [entry, is_new] = judged_.try_emplace(inputs);
    // A hang that is not the point must not use up minutes.
    if (is_new && !met_a_limit_) entry->second = arena_.play_warm(inputs, 0).judgement;
    met_a_limit_ = met_a_limit_ || is_limit(entry->second.verdict);
    return entry->second;
  }

  void replace(Failure& failure, const Strings& inputs) {
    failure.judgement = judge(inputs);
    failure.inputs = inputs;
    failure.was_traced = true;
  }

  Arena& arena_;
  std::map<Strings, Judgement> judged_;
  bool met_a_limit_ = false;
};

}  // namespace

void trace_to_first_causes(Arena& arena, std::vector<Failure>& failures) {
  // A cause is looked for only if some game has shown one of its kind.
  bool mishandles_input = false;
  bool mishandles_good_input = false;
  for (const Failure& failure : failures) {
    mishandles_input = mishandles_input || failure.judgement.kind == FindingKind::input_validation;
    mishandles_good_input = mishandles_good_input || Tracer::is_wrong_board(failure.judgement) ||
                            failure.judgement.logic.lapse == Lapse::refuses_good_input;
  }
  Tracer tracer(arena);
  for (Failure& failure : failures) {
    if (failure.is_observed || is_limit(failure.judgement.verdict)) continue;
    if (mishandles_input && failure.judgement.fault) tracer.try_each_bad_line(failure);
    if (mishandles_good_input && failure.judgement.kind == FindingKind::input_validation &&
        failure.judgement.logic.lapse != Lapse::refuses_good_input)
      tracer.try_without_bad_lines(failure);
    const Lapse lapse = failure.judgement.logic.lapse;
    if (lapse == Lapse::refuses_good_input ||
        (Tracer::is_wrong_board(failure.judgement) && lapse != Lapse::wrong_size))
      tracer.try_first_board(failure);
  }
}

}  // namespace fourcheck
