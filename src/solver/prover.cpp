#include "solver/prover.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

#include "solver/proof_search.hpp"

namespace fourcheck {
namespace {

/// Four entries of 8 bytes a bucket make 16 MB.
constexpr int k_most_index_bits = 19;
/// A question that takes fewer positions is not worth starting other threads for.
constexpr std::uint64_t k_positions_alone = 4000;

template <typename Bits>
class BitboardProver final : public Prover {
 public:
  BitboardProver(const reference::Rules& rules, reference::Size size, Crew crew)
      : table_(std::clamp(size.cells() * 2 / 3, ProofTable::k_fewest_index_bits, k_most_index_bits)),
        map_(rules, size),
        crew_(std::move(crew)) {
    for (int worker = 0; worker < crew_.workers; ++worker)
      workers_.emplace_back(map_, table_, k_most_free_cells);
  }

  Proof prove(const reference::Board& board, std::chrono::steady_clock::time_point deadline) override {
    const Position<Bits> root = map_.load(board);
    if (Bits wins = root.my_threats & root.playable; any_bit(wins))
      return {Outlook::win, map_.column_of(take_lowest_bit(wins))};
    if (map_.free_cells(root) > k_most_free_cells) return {};

    const ProofResult draw = ask(root, Goal::draw, deadline);
    if (draw.answer != Reached::yes) return {draw.answer == Reached::no ? Outlook::loss : Outlook::unknown};
    const ProofResult win = ask(root, Goal::win, deadline);
    if (win.answer == Reached::open) return {Outlook::unknown, map_.column_of(draw.cell), true};
    if (win.answer == Reached::yes) return {Outlook::win, map_.column_of(win.cell)};
    return {Outlook::draw, map_.column_of(draw.cell)};
  }

  std::uint64_t positions_searched() const override {
    std::uint64_t positions = 0;
    for (const ProofSearch<Bits>& worker : workers_) positions += worker.positions();
    return positions;
  }

 private:
  ProofResult ask(const Position<Bits>& root, Goal goal, std::chrono::steady_clock::time_point deadline) {
    if (crew_.workers == 1) return workers_[0].run(root, goal, {deadline});
    ProofResult result = workers_[0].run(root, goal, {deadline, k_positions_alone});
    if (result.answer != Reached::open || std::chrono::steady_clock::now() > deadline) return result;

    std::atomic<bool> is_answered = false;
    crew_.run([&](int worker) {
      const ProofResult found =
          workers_[worker].run(root, goal, {.deadline = deadline, .is_answered = &is_answered});
      if (found.answer != Reached::open && !is_answered.exchange(true)) result = found;
    });
    return result;
  }

  ProofTable table_;
  BoardMap<Bits> map_;
  Crew crew_;
  std::vector<ProofSearch<Bits>> workers_;
};

}  // namespace

std::string_view name_of(Outlook outlook) {
  constexpr std::array<std::string_view, 4> names = {"unknown", "loss", "draw", "win"};
  return names.at(static_cast<std::size_t>(outlook));
}

Outlook reversed(Outlook outlook) {
  if (outlook == Outlook::win) return Outlook::loss;
  return outlook == Outlook::loss ? Outlook::win : outlook;
}

std::unique_ptr<Prover> Prover::create(const reference::Rules& rules, reference::Size size,
                                       const Crew& crew) {
  return make_for_size<Prover, BitboardProver>(rules, size, crew);
}

}  // namespace fourcheck
