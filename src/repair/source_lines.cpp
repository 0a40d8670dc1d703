#include "repair/source_lines.hpp"

#include "intake/listing.hpp"

namespace fourcheck {
namespace {

constexpr int k_lines_each_side = 2;
constexpr std::size_t k_longest_quoted_line = 200;
constexpr std::size_t k_most_ran_lines_quoted = 300;

/// Decodes a file when a line of it is first wanted.
class QuotedSource {
 public:
  explicit QuotedSource(const Source& source) {
    for (const auto& [path, bytes] : source.files) {
      if (!source.provided.contains(path)) files_[shown_path(path)].bytes = bytes;
    }
  }

  /// The path of the one file that `name` can mean, or nothing. A stack trace may leave the folders out.
  std::string path_of(const std::string& name) const {
    if (files_.contains(name)) return name;
    Strings paths;
    for (const auto& [path, file] : files_) {
      if (path.ends_with("/" + name)) paths.push_back(path);
    }
    return paths.size() == 1 ? paths[0] : "";
  }

  /// Sets the `file` and `code` of a suspect or a source line. False if there is no such line.
  bool fill(auto& place) {
    place.file = path_of(place.file);
    if (place.file.empty()) return false;
    File& file = files_.at(place.file);
    if (file.text.empty()) {
      file.text = source_text(file.bytes);
      file.lines = split_lines(file.text);
    }
    if (place.line < 1 || place.line > std::ssize(file.lines)) return false;
    place.code = shown_code(trim_end(file.lines[place.line - 1]), k_longest_quoted_line);
    return true;
  }

  /// Fills the first `most` of `places` that exist, and drops the others.
  template <typename Place>
  void fill_all(std::vector<Place>& places, std::size_t most) {
    std::vector<Place> kept;
    for (Place& place : places) {
      if (kept.size() < most && fill(place)) kept.push_back(std::move(place));
    }
    places = std::move(kept);
  }

 private:
  struct File {
    std::string_view bytes;
    std::string text;
    std::vector<std::string_view> lines;
  };

  std::map<std::string, File> files_;
};

void quote_surroundings(Finding& finding, QuotedSource& source) {
  finding.source.clear();
  if (finding.line == 0) return;
  SourceLine named{finding.file, finding.line};
  if (!source.fill(named)) finding.line = 0;
  finding.file = named.file;
  if (finding.line == 0) return;
  for (int line = finding.line - k_lines_each_side; line <= finding.line + k_lines_each_side; ++line) {
    if (SourceLine near{finding.file, line}; source.fill(near)) finding.source.push_back(std::move(near));
  }
}

}  // namespace

void add_source_lines(Report& report, const Source& source) {
  QuotedSource quoted(source);
  for (Finding& finding : report.findings) {
    quote_surroundings(finding, quoted);
    quoted.fill_all(finding.suspects, k_most_suspects);
    quoted.fill_all(finding.ran, k_most_ran_lines_quoted);
  }
}

}  // namespace fourcheck
