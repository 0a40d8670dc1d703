#include "lms/gradescope.hpp"

#include "lab/yaml.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_value = 1000;

class MetadataReader {
 public:
  void read(std::string_view line) {
    const std::size_t indent = line.find_first_not_of(' ');
    const std::string_view text = trim(line);
    if (text.empty() || text.starts_with('#')) return;
    if (indent == 0) return start_submission(text);
    if (current_ == nullptr) return;
    if (key_indent_ == 0) key_indent_ = indent;
    if (indent == key_indent_ && !text.starts_with('-')) {
      const auto [key, value] = member(text);
      in_submitters_ = key == "submitters";
      if (key == "created_at") current_->created_at = parse_timestamp(scalar(value));
      if (in_submitters_ && value.starts_with('*'))
        current_->submitters = lists_[std::string(value.substr(1))];
      list_anchor_ = in_submitters_ && value.starts_with('&') ? value.substr(1) : "";
    } else if (in_submitters_) {
      read_submitter(text);
    }
  }

  std::map<std::string, GradescopeSubmission> submissions;

 private:
  static std::pair<std::string_view, std::string_view> member(std::string_view text) {
    if (text.starts_with(':')) text.remove_prefix(1);
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {};
    return {text.substr(0, colon), trim(text.substr(colon + 1))};
  }

  /// Undoes quoting, and the anchors and aliases that Ruby writes for a value that it has seen before.
  std::string scalar(std::string_view value) {
    value = value.substr(0, k_longest_value);
    if (value.starts_with('*')) return scalars_[std::string(value.substr(1))];
    std::string text;
    try {
      text = parse_yaml("value: " + std::string(value), "").members().at(0).value;
    } catch (const InputError&) {
      text = value;
    }
    if (value.starts_with('&')) scalars_[std::string(value.substr(1, value.find(' ') - 1))] = text;
    return text;
  }

  void start_submission(std::string_view text) {
    if (text.starts_with("---") || text == "...") return;
    const std::string_view name = member(text).first;
    current_ = name.empty() ? nullptr : &(submissions[std::string(name)] = {});
    key_indent_ = 0;
    in_submitters_ = false;
  }

  void read_submitter(std::string_view text) {
    if (text.starts_with('-')) {
      current_->submitters.emplace_back();
      text = trim(text.substr(1));
    }
    if (current_->submitters.empty()) return;
    GradescopeSubmitter& submitter = current_->submitters.back();
    const auto [key, value] = member(text);
    if (key == "name") submitter.name = scalar(value);
    if (key == "sid") submitter.sid = scalar(value);
    if (key == "email") submitter.email = scalar(value);
    if (!list_anchor_.empty() && current_->submitters.size() <= k_largest_shared_list)
      lists_[list_anchor_] = current_->submitters;
  }

  static constexpr std::size_t k_largest_shared_list = 32;

  GradescopeSubmission* current_ = nullptr;
  std::size_t key_indent_ = 0;
  bool in_submitters_ = false;
  std::string list_anchor_;
  std::map<std::string, std::string> scalars_;
  std::map<std::string, std::vector<GradescopeSubmitter>> lists_;
};

}  // namespace

std::map<std::string, GradescopeSubmission> parse_gradescope_metadata(std::string_view bytes) {
  // Students' output may leave invalid bytes in the file; they must not change how the names read.
  const Encoding encoding = detect_encoding(bytes.substr(0, 4));
  const std::string decoded = encoding == Encoding::utf16 ? decode_text(bytes) : "";
  std::string_view text =
      encoding == Encoding::utf16 ? decoded : bytes.substr(encoding == Encoding::utf8_with_bom ? 3 : 0);

  MetadataReader reader;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    reader.read(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
  }
  return std::move(reader.submissions);
}

}  // namespace fourcheck
