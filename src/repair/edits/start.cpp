// Programs that do not start. Those that do not compile have no tree, so these edits work on lines.
#include "intake/source.hpp"
#include "repair/edits/catalogue.hpp"
#include "util/paths.hpp"

namespace fourcheck::mend {
namespace {

/// A compiler may notice a slip only some lines on.
constexpr int k_lines_searched_before = 3;
constexpr std::size_t k_most_misspelt_letters = 2;

struct Line {
  std::size_t begin = 0;  ///< Of the line.
  std::size_t code = 0;   ///< Past its indent.
  std::size_t end = 0;    ///< Before its comment.
  int number = 0;
};

class StartEditor {
 public:
  StartEditor(const Source& draft, const std::string& file, const Spelling& spelling)
      : file_(file),
        text_(draft.files.at(file)),
        bare_(bare_code(text_, draft.language)),
        spelling_(spelling) {
    int number = 0;
    for (const std::string_view line : split(text_, '\n')) {
      const std::size_t begin = line.data() - text_.data();
      const std::string_view bare = std::string_view(bare_).substr(begin, line.size());
      const std::size_t comment = line.find(spelling.has_braces ? "//" : "#", trim_end(bare).size());
      ++number;
      if (!trim(bare).empty() && line.size() <= k_longest_line_edited)
        lines_.push_back({begin, begin + indent_of(line).size(),
                          begin + trim_end(line.substr(0, comment)).size(), number});
    }
  }

  std::vector<Edit> around(int number) {
    const auto past = std::ranges::upper_bound(lines_, number, {}, &Line::number) - lines_.begin();
    for (long i = past - 1; i >= 0 && past - 1 - i <= k_lines_searched_before; --i) {
      const int distance = static_cast<int>(past - 1 - i);
      punctuate(lines_[i], distance);
      correct_words(lines_[i], distance);
      if (!spelling_.has_braces) indent(i, distance);
    }
    const long surplus = std::ranges::count(bare_, '{') - std::ranges::count(bare_, '}');
    for (std::size_t i = 0; spelling_.has_braces && i < lines_.size(); ++i) balance_braces(i, surplus);
    for (const auto& [name, line] : spelling_.imports) {
      if (contains(bare_, name) && !contains(text_, line)) {
        const std::size_t at = text_.starts_with("package ") ? end_of_line(text_, 0) + 1 : 0;
        offer(1, {at, at, line + "\n"}, std::min(bare_.find(name), text_.size()));
      }
    }
    return std::move(edits_);
  }

 private:
  void offer(int cost, Splice splice, std::size_t place) {
    edits_.push_back({file_, {std::move(splice)}, {place}, cost});
  }
  void offer(int cost, const Splice& splice) { offer(cost, splice, splice.begin); }
  std::string_view indent_at(const Line& line) const {
    return text_.substr(line.begin, line.code - line.begin);
  }

  void punctuate(const Line& line, int distance) {
    for (const std::string& mark : spelling_.punctuation) {
      offer(distance, {line.end, line.end, mark == "{" ? " {" : mark});
      for (std::size_t at = line.code + 1; at < line.end; ++at) {
        const bool is_at_a_sign =
            contains(":;){],", text_.substr(at, 1)) || text_.substr(at).starts_with(" {");
        const bool is_between_words = bare_[at] != text_[at] || text_[at] == ' ' ||
                                      is_name_byte(text_[at]) != is_name_byte(text_[at - 1]);
        if (is_at_a_sign || (is_between_words && bare_[at - 1] == text_[at - 1] && mark.size() == 1))
          offer(2 * distance + (is_at_a_sign ? 2 : 5), {at, at, mark});
      }
    }
    for (std::size_t at = line.code; at < line.end; ++at) {
      if (contains(")(][;:,\"'", text_.substr(at, 1))) offer(2 * distance + 3, {at, at + 1});
    }
  }

  void correct_words(const Line& line, int distance) {
    const std::string_view code = text_.substr(line.code, line.end - line.code);
    for (const auto& [written, meant] : spelling_.slips) {
      for (auto at = code.find(written); at != std::string_view::npos; at = code.find(written, at + 1))
        offer(distance + 1, {line.code + at, line.code + at + written.size(), meant});
    }
    Strings known = identifiers_in(bare_ + " " + spelling_.common_words);
    std::ranges::sort(known);
    known.erase(std::unique(known.begin(), known.end()), known.end());
    for (std::size_t at = line.code, end = 0; at < line.end; at = end + 1) {
      for (end = at; end < line.end && is_name_byte(bare_[end]);) ++end;
      const std::string word = lower(text_.substr(at, end - at));
      for (const std::string& other : word.size() > k_most_misspelt_letters ? known : Strings{}) {
        if (other.size() > k_most_misspelt_letters &&
            edit_distance(word, lower(other)) <= k_most_misspelt_letters)
          offer(2 * distance + 2, {at, end, other});
      }
    }
  }

  /// To the level of an earlier line, or one further in; alone, or with the lines that follow at its level.
  void indent(std::size_t i, int distance) {
    const std::string_view own = indent_at(lines_[i]);
    Strings levels = {""};
    for (std::size_t earlier = 0; earlier < std::min(i + 2, lines_.size()); ++earlier) {
      if (!has(levels, indent_at(lines_[earlier]))) levels.emplace_back(indent_at(lines_[earlier]));
    }
    if (i > 0)
      levels.push_back(std::string(indent_at(lines_[i - 1])) + (levels.size() > 1 ? levels[1] : "    "));
    for (const std::string& level : levels) {
      Edit edit{file_, {}, {lines_[i].code}, distance};
      for (std::size_t next = i;
           next < lines_.size() && indent_at(lines_[next]).starts_with(own) && next < i + 8; ++next) {
        edit.splices.push_back({lines_[next].begin, lines_[next].begin + own.size(), level});
        edits_.push_back(edit);
        ++edit.cost;
      }
    }
  }

  /// The compiler's line says little of where a brace is missing, but the indents do.
  void balance_braces(std::size_t i, long surplus) {
    const Line& line = lines_[i];
    const std::string_view code = text_.substr(line.code, line.end - line.code);
    const bool is_last = i + 1 == lines_.size();
    const std::string_view next = is_last ? "" : indent_at(lines_[i + 1]);
    const bool next_closes = !is_last && text_[lines_[i + 1].code] == '}';
    if (surplus < 0 && code == "}")
      offer(next.size() >= indent_at(line).size() ? 1 : 5,
            {line.begin, std::min(end_of_line(text_, line.end) + 1, text_.size())});
    if (surplus < 0 && next.size() > indent_at(line).size() && !code.ends_with('{'))
      offer(1, {line.end, line.end, " {"});
    if (surplus <= 0) return;
    // Each block that is open here, and whose level the next line has gone back to.
    std::size_t level = indent_at(line).size();
    for (std::size_t earlier = i; earlier-- > 0;) {
      const std::string_view outer = indent_at(lines_[earlier]);
      if (outer.size() >= level) continue;
      level = outer.size();
      if (level < next.size() || (level == next.size() && next_closes)) break;
      const std::size_t end = end_of_line(text_, line.end);
      offer(0, {end, end, "\n" + std::string(outer) + "}"}, line.code);
    }
    if (!is_last && text_.substr(lines_[i + 1].code).starts_with("else"))
      offer(1, {lines_[i + 1].code, lines_[i + 1].code, "} "});
  }

  const std::string& file_;
  std::string_view text_;
  std::string bare_;
  const Spelling& spelling_;
  std::vector<Line> lines_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> start_edits(const Source& draft, const std::string& file, int line,
                              const Spelling& spelling) {
  return StartEditor(draft, file, spelling).around(line);
}

Edit rename_class(const Source& draft, const std::string& file) {
  const std::string code = bare_code(draft.files.at(file), draft.language);
  const Strings words = identifiers_in(code);
  const auto keyword = std::find(std::ranges::find(words, "public"), words.end(), "class");
  Edit edit{file, {}, {}};
  if (words.end() - keyword < 2) return edit;
  const std::string& name = keyword[1];
  for (auto at = code.find(name); at != std::string::npos; at = code.find(name, at + 1)) {
    if ((at == 0 || !is_name_byte(code[at - 1])) && !is_name_byte(code[at + name.size()]))
      edit.splices.push_back({at, at + name.size(), fs::path(file).stem().string()});
  }
  edit.places = {edit.splices.at(0).begin};
  return edit;
}

void offer_calls_of_main(Editor& editor) {
  const std::size_t end = trim_end(editor.text).size();
  for (const Node* function : editor.root.all(Syntax::function)) {
    const Node* name = function->child(Slot::name);
    if (name == nullptr || function->child(Slot::parameter) != nullptr) continue;
    for (const std::string& start : editor.spelling.starts)
      editor.offer(name->text == "main" ? 3 : 4, *function,
                   {{{end, end, "\n\n\n" + filled(start, name->text)}}});
  }
  // A call that lacks its brackets.
  for (const Node* name : editor.root.all(Syntax::name)) {
    if (name->parent->is(Syntax::expression)) editor.offer(0, *name, std::string(name->text) + "()");
  }
}

}  // namespace fourcheck::mend
