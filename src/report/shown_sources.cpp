#include "intake/listing.hpp"
#include "intake/source.hpp"
#include "report/feedback.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_shown_source_limit = 256 * k_kilobyte;
constexpr std::size_t k_shown_line_limit = 4000;
constexpr const char* k_cut_short = "[the rest is not shown]\n";

std::string shown_source(std::string_view bytes, std::size_t limit) {
  const std::string text = source_text(bytes);
  std::string shown;
  std::size_t count = 0;
  for (const std::string_view line : split_lines(text)) {
    if (shown.size() + line.size() > limit || ++count > k_shown_line_limit) return shown + k_cut_short;
    shown += shown_code(line) + "\n";
  }
  return shown;
}

}  // namespace

std::string shown_source(std::string_view bytes) {
  return shown_source(bytes, k_shown_source_limit);
}

bool is_cut_short(std::string_view shown) {
  return shown.ends_with(k_cut_short);
}

std::string shown_source_limits() {
  return "the limits are " + count_of(k_shown_line_limit, "line") + " a file and " +
         std::to_string(k_shown_source_limit / k_kilobyte) + " KB a program";
}

Files sources_to_show(const Submission& submission, const Spec& spec) {
  const SourceChoice choice = choose_source(submission, spec);
  if (!choice.source) return {};
  Files shown;
  std::size_t room = k_shown_source_limit;
  const auto show = [&](const std::string& path, const std::string& bytes) {
    const auto [added, is_new] = shown.emplace(shown_path(path), shown_source(bytes, room));
    if (is_new) room -= std::min(room, added->second.size());
  };
  show(choice.source->entry, choice.source->files.at(choice.source->entry));
  for (const auto& [path, bytes] : choice.source->own_files()) show(path, bytes);
  return shown;
}

}  // namespace fourcheck
