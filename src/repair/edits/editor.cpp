#include "repair/edits/editor.hpp"

#include <fmt/format.h>

#include <map>

namespace fourcheck::mend {
namespace {

constexpr std::size_t k_most_copies = 4;
/// Many times what a lab's program gives, and a bound on the memory that any other takes.
constexpr std::size_t k_most_edits_offered = 50'000;

/// The same for the lines of both players.
std::string without_players(std::string_view code) {
  std::string plain;
  for (std::size_t i = 0; i < code.size(); ++i) {
    const bool is_quoted_letter = i > 0 && i + 1 < code.size() && code[i - 1] == code[i + 1] &&
                                  (code[i - 1] == '"' || code[i - 1] == '\'');
    if (!is_space(code[i]) && !is_quoted_letter) plain += code[i] == '2' ? '1' : code[i];
  }
  return plain;
}

}  // namespace

std::string filled(const std::string& pattern, std::string_view value) {
  return reference::fill_in(pattern, "$", value);
}

Editor::Editor(const std::string& file, std::string_view text, const Node& root, const Spelling& spelling,
               const reference::Lab& lab)
    : text(text), root(root), spelling(spelling), lab(lab), file_(file) {
  for (const Node* branch : root.all(Syntax::branch)) {
    const Node* body = branch->child(Slot::body);
    if (body == nullptr || !body->is(Syntax::block) || body->children.empty()) continue;
    const std::string_view outer = indent_of(line_around(text, branch->begin));
    const std::string_view inner = indent_of(line_around(text, body->children[0]->begin));
    if (inner.size() <= outer.size() || !inner.starts_with(outer)) continue;
    step_ = inner.substr(outer.size());
    braces_stand_alone_ = spelling.has_braces && starts_its_line(*body);
    break;
  }
}

void Editor::offer(int cost, const Node& place, const std::vector<Splices>& parts) {
  if (edits_.size() == k_most_edits_offered || line_around(text, place.begin).size() > k_longest_line_edited)
    return;
  Edit edit{file_, {}, {place.begin}, cost};
  for (const Splices& part : parts) {
    if (part.empty()) return;
    edit.splices.insert(edit.splices.end(), part.begin(), part.end());
  }
  edits_.push_back(std::move(edit));
}

void Editor::offer(int cost, const Node& node, std::string replacement) {
  if (replacement != node.text) offer(cost, node, {replace(node, std::move(replacement))});
}

std::vector<Edit> Editor::take() {
  std::map<std::string, std::vector<std::size_t>> copies;
  for (std::size_t i = 0; i < edits_.size(); ++i) {
    const Edit& edit = edits_[i];
    std::string key = without_players(line_around(text, edit.places[0]));
    for (const Splice& splice : edit.splices) {
      const std::size_t start = start_of_line(text, splice.begin);
      key += fmt::format("\n{}\n{}\n{}", without_players(text.substr(start, splice.begin - start)),
                         without_players(text.substr(splice.begin, splice.end - splice.begin)),
                         fmt::join(split_words(splice.text), " "));
    }
    copies[key].push_back(i);
  }
  for (const auto& [key, group] : copies) {
    if (group.size() < 2 || group.size() > k_most_copies) continue;
    Edit all{file_, {}, {}, edits_[group[0]].cost + 1};
    for (const std::size_t i : group) {
      if (has(all.places, edits_[i].places[0])) continue;
      all.splices.insert(all.splices.end(), edits_[i].splices.begin(), edits_[i].splices.end());
      all.places.push_back(edits_[i].places[0]);
    }
    if (all.places.size() > 1) edits_.push_back(std::move(all));
  }
  return std::move(edits_);
}

bool Editor::starts_its_line(const Node& node) const {
  return start_of_line(text, node.begin) + indent_of(line_around(text, node.begin)).size() == node.begin;
}

bool Editor::ends_its_line(const Node& node) const {
  const std::string_view rest = trim(text.substr(node.end, end_of_line(text, node.end) - node.end));
  return rest.empty() || rest.starts_with(spelling.has_braces ? "//" : "#");
}

bool Editor::needs_braces(const Node& statement) const {
  return statement.slot == Slot::body || statement.slot == Slot::otherwise;
}

/// Leaves the first line as it is.
std::string Editor::indented(std::string_view code, std::size_t like) const {
  const std::string indent(indent_of(line_around(text, like)));
  return reference::fill_in(reference::fill_in(std::string(code), "\n", "\n" + indent), "\n" + indent + "\n",
                            "\n\n");
}

Splices Editor::remove(const Node& first, const Node& last) const {
  if (needs_braces(first) ||
      (!spelling.has_braces && first.sibling(-1) == nullptr && last.sibling(1) == nullptr))
    return {};
  if (!starts_its_line(first) || !ends_its_line(last)) return {{first.begin, last.end}};
  // The last line feed stays, since what follows an enclosing Python block is added there.
  const std::size_t start = start_of_line(text, first.begin);
  return {{start - std::min<std::size_t>(start, 1), end_of_line(text, last.end)}};
}

Splices Editor::insert_before(const Node& statement, const std::string& code) const {
  if (needs_braces(statement) || !starts_its_line(statement))
    return rewrite(statement, code + "\n" + code_of(statement));
  return {{statement.begin, statement.begin, indented(code + "\n", statement.begin)}};
}

Splices Editor::insert_after(const Node& statement, const std::string& code) const {
  if (needs_braces(statement) || !starts_its_line(statement) || !ends_its_line(statement))
    return rewrite(statement, code_of(statement) + "\n" + code);
  const std::size_t end = end_of_line(text, statement.end);
  return {{end, end, indented("\n" + code, statement.begin)}};
}

Splices Editor::rewrite(const Node& statement, const std::string& code) const {
  if (statement.is_later_arm()) return {};
  if (!needs_braces(statement) && starts_its_line(statement))
    return replace(statement, indented(code, statement.begin));
  // It shares a line with its header, or is a body without braces: it becomes a block of its own.
  const Node& owner = needs_braces(statement) || statement.parent->parent == nullptr
                          ? *statement.parent
                          : *statement.parent->parent;
  const std::size_t header_end = trim_end(text.substr(0, statement.begin)).size();
  if (!needs_braces(statement) && spelling.has_braces)
    return replace(statement, join(split_words(code, "\n"), " "));
  const std::string body = with_body("", code);
  return {{header_end, statement.end, indented(body.substr(spelling.has_braces ? 0 : 1), owner.begin)}};
}

Splices Editor::add_else(const Node& branch, const std::string& code) const {
  const bool follows_a_brace = spelling.has_braces && branch.text.ends_with('}') && !braces_stand_alone_;
  const std::size_t end =
      follows_a_brace || !ends_its_line(branch) ? branch.end : end_of_line(text, branch.end);
  return {{end, end, indented((follows_a_brace ? " " : "\n") + with_body("else", code), branch.begin)}};
}

Splice Editor::operator_between(const Node& left, const Node& right) const {
  constexpr const char* filler = "() \t\n\\";
  const std::string_view gap = text.substr(left.end, right.begin - left.end);
  const std::size_t first = std::min(gap.find_first_not_of(filler), gap.size());
  const std::size_t last = std::max(first, gap.find_last_not_of(filler) + 1);
  return {left.end + first, left.end + last, std::string(gap.substr(first, last - first))};
}

std::string Editor::code_of(const Node& first, const Node& last) const {
  const std::string indent(indent_of(line_around(text, first.begin)));
  return reference::fill_in(std::string(text.substr(first.begin, last.end - first.begin)), "\n" + indent,
                            "\n");
}

std::string Editor::inside(const Node& body) const {
  const Nodes statements = body.statements();
  return statements.empty() ? "" : code_of(*statements.front(), *statements.back());
}

std::string Editor::statement(const std::string& expression) const {
  return spelling.has_braces ? expression + ";" : expression;
}

std::string Editor::with_body(const std::string& header, const std::string& body) const {
  const std::string inner = reference::fill_in("\n" + body, "\n", "\n" + step_);
  if (!spelling.has_braces) return header + ":" + inner;
  return header + (braces_stand_alone_ ? "\n{" : " {") + inner + "\n}";
}

std::string Editor::branch(std::string_view test, const std::string& body) const {
  return with_body(filled(spelling.has_braces ? "if ($)" : "if $", test), body);
}

std::string Editor::operand(const Node& node, Syntax within) {
  constexpr std::array loosest_first = {Syntax::choice, Syntax::logical, Syntax::comparison,
                                        Syntax::arithmetic};
  const bool is_looser =
      std::ranges::find(loosest_first, node.kind) < std::ranges::find(loosest_first, within);
  return filled(is_looser ? "($)" : "$", node.text);
}

std::string Editor::negation_of(const Node& test) const {
  if (test.is(Syntax::negation) && test.children.size() == 1) return std::string(test.children[0]->text);
  return filled(spelling.negated, operand(test, Syntax::negation));
}

}  // namespace fourcheck::mend
