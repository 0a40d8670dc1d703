#include "lms/gradescope.hpp"

#include "lab/yaml.hpp"

namespace fourcheck {
namespace {

/// Blanks all but who handed in what and when. The rest is nearly the whole file, and is students' output:
/// its bytes must not stop the parser, or change the charset that the names are read in.
std::string without_results(std::string_view text) {
  std::string kept;
  std::size_t key_indent = 0;
  bool is_wanted = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t indent = line.find_first_not_of(' ');
    const std::string_view words = trim(line);
    if (!words.empty() && !words.starts_with('#')) {
      if (indent == 0 || key_indent == 0) key_indent = indent;
      if (indent == 0) {
        is_wanted = contains(words, ":") && !words.starts_with("---");
      } else if (indent == key_indent && !words.starts_with('-')) {
        const std::string_view key = words.substr(words.starts_with(':') ? 1 : 0);
        is_wanted = key.starts_with("submitters:") || key.starts_with("created_at:");
      }
      if (is_wanted) kept += trim_end(line);
    }
    kept += '\n';
  }
  return kept;
}

/// Ruby writes its keys with a colon in front.
const YamlNode* symbol(const YamlNode& map, const std::string& key) {
  return map.is_map() ? map.find_any({":" + key, key}) : nullptr;
}

std::string symbol_text(const YamlNode& map, const std::string& key) {
  const YamlNode* member = symbol(map, key);
  return member != nullptr ? member->value : "";
}

}  // namespace

std::map<std::string, GradescopeSubmission> parse_gradescope_metadata(std::string_view bytes) {
  const std::string file(k_gradescope_metadata);
  const std::string text = decode(bytes.substr(0, k_kilobyte)).charset == Charset::utf16
                               ? without_results(decode_file(bytes, file).text)
                               : decode_file(without_results(without_byte_order_mark(bytes)), file).text;
  const YamlNode document = parse_yaml(text, file);
  std::map<std::string, GradescopeSubmission> submissions;
  for (const YamlNode& entry : document.members()) {
    GradescopeSubmission& submission = submissions[entry.key];
    submission.created_at = symbol_text(entry, "created_at");
    if (const YamlNode* submitters = symbol(entry, "submitters")) {
      for (const YamlNode& who : submitters->items())
        submission.submitters.push_back(
            {symbol_text(who, "name"), symbol_text(who, "sid"), symbol_text(who, "email")});
    }
  }
  return submissions;
}

}  // namespace fourcheck
