#include "course/gradebook/feedback_cell.hpp"

#include <kainjow/mustache.hpp>

#include "os/digest.hpp"
#include "reference/dialogue.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_block_start = "<div class=\"fourcheck-";
constexpr std::string_view k_block_end = "</div>";

/// Its class is a digest of its content, by which a later export knows that nobody has changed it.
std::string stamped_block(const std::string& html) {
  return std::string(k_block_start) + sha256(html).substr(0, 8) + "\">" + html + std::string(k_block_end);
}

std::string without_own_blocks(std::string cell) {
  for (std::size_t at = 0; (at = cell.find(k_block_start, at)) != std::string::npos;) {
    const std::size_t end = cell.find(k_block_end, at);
    if (end == std::string::npos) break;
    const std::size_t inside = std::min(cell.find('>', at) + 1, end);
    const std::string block = stamped_block(cell.substr(inside, end - inside));
    if (cell.compare(at, block.size(), block) == 0) {
      cell.erase(at, block.size());
    } else {
      at = end;
    }
  }
  return cell;
}

std::string without_spaces(std::string_view text) {
  return join(split_words(reference::fill_in(std::string(text), "\u00A0", " ")), "");
}

}  // namespace

std::string text_as_html(const std::string& text) {
  Strings lines;
  for (const std::string_view line : split_lines(text)) {
    const std::string escaped = kainjow::mustache::html_escape(std::string(line));
    lines.push_back(reference::fill_in(escaped, "  ", "&nbsp; "));
  }
  return join(lines, "<br>");
}

std::string with_feedback(const std::string& entered, const std::string& text) {
  const std::string html = text_as_html(text);
  // Some downloads give the cell as plain text, without the stamp.
  const bool is_there =
      contains(entered, stamped_block(html)) ||
      (!contains(entered, k_block_start) && (without_spaces(entered).ends_with(without_spaces(text)) ||
                                             contains(entered, html + std::string(k_block_end))));
  return is_there ? entered : without_own_blocks(entered) + stamped_block(html);
}

}  // namespace fourcheck
