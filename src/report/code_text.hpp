#pragma once

#include <set>

#include "util/palette.hpp"
#include "viewer/excerpt.hpp"

// A student's source in plain text.
namespace fourcheck {

/// Prose in lines of a terminal's width, each starting with `indent`.
std::string wrap_prose(std::string_view text, const std::string& indent);

/// Numbered lines behind a bar, each marked one with its reason under it.
std::string draw_code(const Excerpt& excerpt, const Palette& palette, const std::string& indent);

/// Draws where findings lie, one after another, and does not repeat itself.
class FaultLines {
 public:
  explicit FaultLines(Palette palette = Palette(), std::string indent = "")
      : palette_(palette), indent_(std::move(indent)) {}

  /// The finding's line and suspects, after an empty line; or nothing.
  std::string draw(const Finding& finding, bool with_context = true);

 private:
  void keep_what_is_new(Excerpt& excerpt);

  Palette palette_;
  std::string indent_;
  std::set<std::tuple<std::string, int, std::string>> drawn_;  ///< File, line and reason.
};

/// An error whose own line says nearly all, and of which one program may have many.
bool is_slip(const Finding& finding);

/// What to call the suspects that are not next to the finding's line.
const char* heading_of_suspects(const Finding& finding);

}  // namespace fourcheck
