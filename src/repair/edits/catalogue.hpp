#pragma once

#include "model/outcome.hpp"
#include "model/source.hpp"
#include "repair/edits/editor.hpp"

// Every edit that a repair can make. Costs run from 0 to about 10. Whatever can make a wrong test always true
// or false costs more than what mends it, since both would pass.
namespace fourcheck::mend {

/// Tests that are in the wrong order or block, or missing, and endings that do not end the game.
void offer_flow_edits(Editor& editor);
void offer_exit_edits(Editor& editor);
void offer_ending_edits(Editor& editor);
/// Counts that are not reset, not kept, or tested too late.
void offer_counter_edits(Editor& editor);
/// Operators, constants, bounds and names.
void offer_expression_edits(Editor& editor);
void offer_name_edits(Editor& editor);
/// What is printed.
void offer_wording_edits(Editor& editor);

/// For a draft that does not compile, and so has no tree, or that stops at `line` before its first move.
std::vector<Edit> start_edits(const Source& draft, const std::string& file, int line,
                              const Spelling& spelling);
/// Names the public class after its file.
Edit rename_class(const Source& draft, const std::string& file);
/// For one that ends without asking for anything.
void offer_calls_of_main(Editor& editor);

/// Whether there is a text under `node` that announces a win, or a draw.
bool tells_of_a_win(const Node& node, const reference::Lab& lab);
bool tells_of_a_draw(const Node& node, const reference::Lab& lab);

/// The variable that an assignment or update changes; empty if it is no plain name.
std::string_view variable_of(const Node& change);

}  // namespace fourcheck::mend
