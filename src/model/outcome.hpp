#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/value.hpp"
#include "model/limits.hpp"

namespace fourcheck {

/// Something that went wrong inside a program, or that the observing pass saw.
struct Fault {
  enum class Kind {
    crash,
    bounds,    ///< An index error or an out-of-bounds access.
    memory,    ///< The runtime refused an allocation.
    negative,  ///< A Python list was given a computed negative index.
    /// Undefined behaviour in C or C++ that is no access out of bounds, and that an ordinary build runs past.
    undefined,
  };

  Kind kind = Kind::crash;
  std::string file{};  ///< In the submission; empty if unknown.
  int line = 0;
  std::string message;  ///< The runtime's own words, on one line.
  std::optional<long long> index{};
  std::optional<long long> size{};
  /// Where a warm host, which does not look up lines, saw it happen: the same for the same call stack.
  std::string site{};
};

inline constexpr char k_row_separator = '\x1f';

/// What a function call gave back, as the language's helper describes it.
struct CallResult {
  /// `none`, `bool`, `int`, `board`, `sequence`, `other` or `exit`. Or why no call was made: `missing`,
  /// `arguments`, `not-static`.
  std::string type;
  std::string value{};  ///< For a board: its rows from row 0, separated by `k_row_separator`.
  bool is_truthy = false;
  std::string board_after{};
  bool rows_are_shared = false;
  std::string globals{};  ///< Variables outside the function that it reads, separated by spaces.
};

/// What became of one call of a `CallSequence`.
struct Returned {
  enum class How : std::uint8_t {
    normally,
    missing,       ///< `detail` lists the names that there are, with spaces between them.
    not_callable,  ///< The name is a variable, a field or a property, and `value` is what it holds.
    not_static,
    wrong_arguments,  ///< It does not take these. `detail` is what it takes.
    raised,           ///< `fault` says what and where; `detail` is the exception's class.
    exited,
  };

  How how = How::normally;
  /// What is too large or too deep, or holds itself, is an object of the class `...`.
  Value value{};
  std::string detail{};
  std::optional<Fault> fault{};
  std::vector<Value> arguments_after{};  ///< As the call left them.
  std::size_t printed = 0;               ///< The size of `Outcome::output` when it was over.
};

/// All that one run of a submission showed. Judging needs nothing else.
struct Outcome {
  std::string output{};
  std::string errors{};  ///< Its stderr, without the helpers' notes.
  Exit exit{};
  /// It printed something after its last line of input and then asked for more, and was stopped there.
  bool wanted_more_input = false;
  /// It read past its last line of input without having printed since, and was told that input had ended.
  bool saw_end_of_input = false;
  bool cleared_the_screen = false;    ///< The codes for that are not in `output`.
  std::optional<Fault> fault{};       ///< What ended it.
  std::vector<Fault> observations{};  ///< Index errors, caught or not, and negative indices.
  CallResult call{};
  /// One for each of a job's `calls`. There are fewer if no object was made or a call exited. A call that
  /// asked for input or reached a limit has none, and is the last that was begun.
  std::vector<Returned> returns{};
  /// The bytes of `output` that it had printed when it took each line: in order, and no more of them than
  /// lines were typed. Empty for a program that reads the descriptor itself.
  std::vector<std::size_t> reads{};

  bool is_fresh = false;  ///< It had a new process to itself.
  bool started = false;   ///< The helper got as far as the student's code.
  bool unsure = false;    ///< A warm host cannot vouch for this run.
};

}  // namespace fourcheck
