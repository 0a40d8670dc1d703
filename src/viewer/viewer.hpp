#pragma once

// The browser viewer, as a part for any page. Put viewer_css() in a <style> and viewer_js() in a
// <script> once a page, anywhere, and viewer_html() wherever a game should be.
// After inserting a viewer into a loaded page, send `document` an event named `fourcheck:viewers`.
// It takes its font and text colour from the page, so it follows the page's light or dark theme.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/spec.hpp"
#include "viewer/excerpt.hpp"
#include "viewer/prospects.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {

/// A comment on one move.
struct MoveNote {
  std::string badge;  ///< Only a mistake has one, for the list of moves: "?" or "??".
  std::string text;
};

/// Every text here may be a user's: it is shown as text, whatever it holds.
struct ViewerOptions {
  std::string title{};  ///< Names the viewer for screen readers, and heads a whole page.
  Strings players{};
  /// Shown beside the expected boards. Its difference, if any, is stated under them.
  std::optional<ShownGame> printed{};
  std::string printed_label = "Actual";
  /// Both sides' text at the difference. Shown if there is an expected one.
  std::string expected_text{};
  std::string printed_text{};
  /// Cells to outline, from the step where the viewer opens onwards.
  std::vector<reference::Cell> marks{};
  /// The step to open at. By default the `faulty_step`.
  std::optional<int> start{};
  std::map<int, MoveNote> notes{};         ///< By move, counted from 1.
  std::vector<StepProspects> prospects{};  ///< One for each step, or none without an analysis.
  std::vector<Excerpt> ran{};              ///< Lines of source, which are shown at the `faulty_step`.
  bool folds_ran = false;                  ///< They are shown only on a click.
};

/// It names no move, since stray text after a prompt differs at one step and is printed on the next.
inline constexpr const char* k_ran_heading = "Lines that ran on the turn that went wrong, and how often";

/// That of the difference, or else the last.
int faulty_step(const Timeline& game, const ViewerOptions& options);

bool is_mistake(const ViewerOptions& options, int move);
/// The first after `step`, or else the game's first.
std::optional<int> next_mistake(const ViewerOptions& options, int step);

/// An HTML fragment without ids or scripts. `inputs` is every line typed, sizes included.
std::string viewer_html(const Spec& spec, const Strings& inputs, const ViewerOptions& options = {});
std::string_view viewer_css();
std::string_view viewer_js();

/// A whole page that needs no other file.
std::string viewer_page(const Spec& spec, const Strings& inputs, const ViewerOptions& options);

}  // namespace fourcheck
