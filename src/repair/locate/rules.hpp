#pragma once

#include "grading/dialect_findings.hpp"
#include "repair/locate/scene.hpp"

// One rule for each kind of fault. docs/lines.md says what each names, and on what evidence.
namespace fourcheck::locate {

/// Also moves the scene to the turn in which the text was printed.
Leads locate_text(Scene& scene);
/// The statement that printed a byte, with any other that holds the text.
Leads blame_printer(const TracedTurn& scene, std::size_t offset, const std::string& what);
Leads locate_slip(const Scene& scene, Slip::Kind kind);

Leads locate_fault(const Scene& scene, const Statement& raised);
Leads locate_hang(const TracedTurn& scene);

/// For any lapse: a line of the turn that cannot be what was meant.
Leads locate_typo(const Scene& scene);
Leads locate_false_win(const Scene& scene);
Leads locate_missed_win(const Scene& scene);
/// `span` is the call that should have found the win.
Leads locate_in_scan(const Scene& scene, Span span);
Leads locate_false_draw(const Scene& scene);
Leads locate_missed_draw(const Scene& scene);
/// For a turn that announces both a win and a draw.
Leads locate_two_endings(const Scene& scene);
/// For a test such as `moves == rows * columns`: the counter or the size, if the run or the text shows it
/// wrong.
Leads miscount(const Scene& scene, const Statement& test);
Leads locate_wrong_winner(const Scene& scene);
Leads locate_playing_on(const Scene& scene);
Leads locate_early_stop(const Scene& scene);

Leads locate_wrong_board(const Scene& scene);
Leads locate_wrong_size(const Scene& scene);
Leads locate_wrong_player(const Scene& scene);

Leads locate_refusal(const Scene& scene);
Leads locate_bad_input(const Scene& scene);
/// The tests that should have refused the game's last bad line, those that ran first.
Statements checks_for_bad_line(const Scene& scene);

/// For a finding about a required function, from the text and the other findings alone.
Leads locate_function(const Outline& outline, const Report& report, const Finding& finding);

}  // namespace fourcheck::locate
