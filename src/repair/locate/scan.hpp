#pragma once

#include "reference/board.hpp"
#include "repair/locate/trace.hpp"

namespace fourcheck::locate {

/// Which index of `board[row][column]` something moves along.
enum class Axis { unknown, rows, columns, both };

Axis axis_of(reference::Direction direction);
Axis axis_of_loop(const Statement& loop);
/// How many rounds a loop should make to cover its side of the board, if it is one that would cover it.
std::optional<int> rounds_due(const Outline& outline, const Statement& loop, reference::Size size,
                              int connect);
/// Whether a trace shows such a loop ending sooner.
bool falls_short(const Outline& outline, const Trace& trace, Span span, const Statement& loop,
                 reference::Size size, int connect);

/// The loop around the line that stores a chip, or else the one just before it.
const Statement* search_for_room(const Statement& store);
/// For a scan outwards from the new chip: whether a loop leaves that chip out.
bool starts_beside_the_chip(const Outline& outline, const Statement& loop);

/// The count at which a test such as `n >= 4` or `n > 3` passes.
struct Threshold {
  long long count = 0;
  long long number = 0;                   ///< As it is written or named, without any `- 1`.
  const Statement* definition = nullptr;  ///< Of that number, if it is named.
};

/// A search for chips in a line, seen from the test that decides it.
struct Scan {
  const Statement* test = nullptr;
  std::string counter{};  ///< Empty if it compares cells directly.
  Statements increases{};
  Statements loops{};  ///< Innermost first.
  std::optional<Threshold> threshold{};
  Axis axis = Axis::unknown;

  /// The test of a cell that lets the count go up.
  const Statement* match() const;
  /// A count of neighbouring pairs rightly stops one short.
  bool may_count_pairs() const;
};

/// One for each counter that the test looks at, and at least one.
std::vector<Scan> scans_for(const Outline& outline, const Statement& test);
/// Whether it looks like the test that decides a scan.
bool decides_a_scan(const Outline& outline, const Statement& statement);

/// What a trace tells of a scan's counter.
struct Count {
  long long peak = 0;
  const Statement* start = nullptr;  ///< What last set it before that.
};
/// Nothing unless every change to the counter shows in the trace.
std::optional<Count> count_in(const Outline& outline, const Trace& trace, Span span, const Scan& scan);

}  // namespace fourcheck::locate
