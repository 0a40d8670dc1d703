#include <fmt/format.h>

#include "judge/words.hpp"
#include "reference/answers.hpp"
#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

/// The stretches of a text between its line ends and its placeholders, as offsets.
std::vector<Splice> stretches_of(std::string_view text) {
  std::vector<Splice> found;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const std::size_t skipped = rest.starts_with('{') && contains(rest, "}") ? rest.find('}') + 1
                                : rest.size() > 1 && (rest[0] == '%' || rest.starts_with("\\n")) ? 2
                                : rest.empty() || rest[0] == '\n'                                ? 1
                                                                                                 : 0;
    if (skipped == 0) continue;
    if (at > start) found.push_back({start, at, std::string(text.substr(start, at - start))});
    start = at + skipped;
    at = start - 1;
  }
  return found;
}

/// All that the lab says, whole and in the parts that a program may put together.
Strings phrases_of(const reference::Lab& lab) {
  const reference::Dialogue& says = lab.dialogue;
  Strings texts = says.texts();
  for (const int player : {1, 2}) {
    for (const std::string& line : {says.question(reference::Subject::column)->prompt, says.win})
      texts.push_back(for_player(line, player, lab));
  }
  for (const reference::Question* question : says.questions()) {
    if (question->subject == reference::Subject::column) continue;
    for (const auto& [refusal, error] : question->errors)
      texts.push_back(fill(error, facts_for(*question, first_facts(lab), refusal)));
  }
  Strings phrases;
  for (const std::string& text : texts) {
    for (const Splice& stretch : stretches_of(text)) {
      // `print` may put the spaces in.
      for (const std::string_view phrase : {std::string_view(stretch.text), trim(stretch.text)}) {
        if (!has(phrases, phrase) && phrase.find_first_of("\"'\\") == std::string_view::npos)
          phrases.emplace_back(phrase);
      }
    }
  }
  return phrases;
}

void change_text(Editor& editor, const Node& text, const Strings& phrases) {
  const std::size_t start = text.text.find_first_of("\"'") + 1;
  if (start == 0 || start >= text.text.size()) return;
  const std::string_view inside = text.text.substr(start, text.text.size() - start - 1);
  const auto put = [&](int cost, std::size_t begin, std::size_t end, std::string_view words) {
    editor.offer(cost, text, {{{text.begin + start + begin, text.begin + start + end, std::string(words)}}});
  };
  for (const Splice& stretch : stretches_of(inside)) {
    for (const std::string& phrase :
         has_words(stretch.text) && !has(phrases, stretch.text) ? phrases : Strings{}) {
      const std::size_t length = std::max(phrase.size(), stretch.text.size());
      put(static_cast<int>(8 * edit_distance(lower(phrase), lower(stretch.text)) / length), stretch.begin,
          stretch.end, phrase);
    }
  }
  for (const std::string_view blank : {" ", "\\n"}) {
    put(2, inside.size(), inside.size(), blank);
    put(3, 0, 0, blank);
    for (auto at = inside.find(blank); at != std::string_view::npos; at = inside.find(blank, at + 1)) {
      if (at == 0 || at + blank.size() == inside.size() || blank != " ") put(2, at, at + blank.size(), "");
    }
  }
  if (inside.ends_with("\\n")) put(2, inside.size() - 2, inside.size(), " ");
  if (has_words(inside)) return;
  const reference::BoardStyle& board = editor.lab.dialogue.board;
  for (const std::string& piece : {board.row.left, board.row.between, board.row.right})
    put(4, 0, inside.size(), piece);
}

bool prints(const Node& statement) {
  return statement.is(Syntax::expression) &&
         std::ranges::any_of(std::array{"print", "put", "cout", "write"}, [&](const char* word) {
           return contains(statement.text.substr(0, statement.text.find_first_of("(<=")), word);
         });
}

void change_print(Editor& editor, const Node& statement) {
  editor.offer(2, statement, {editor.remove(statement)});
  for (const auto& [one, other] : editor.spelling.line_ends) {
    for (const auto& [from, to] : {std::pair(one, other), {other, one}}) {
      if (const std::size_t at = statement.text.rfind(from); at != std::string_view::npos)
        editor.offer(2, statement, {{{statement.begin + at, statement.begin + at + from.size(), to}}});
    }
  }
  // Cells with nothing between them.
  for (const Node* cell : statement.all(Syntax::subscript)) {
    if (!cell->parent->is(Syntax::subscript))
      editor.offer(4, *cell, filled(editor.spelling.then_a_space, cell->text));
  }
}

}  // namespace

void offer_wording_edits(Editor& editor) {
  const Strings phrases = phrases_of(editor.lab);
  for (const Node* text : editor.root.all(Syntax::text)) change_text(editor, *text, phrases);
  for (const Node* statement : editor.root.all(prints)) change_print(editor, *statement);
  const std::string blank_line = editor.spelling.prints_blank_line;
  for (const Node* statement : editor.root.all(
           [](const Node& node) { return node.is_statement() && node.parent->is(Syntax::block); })) {
    if (!prints(*statement) && !(statement->is(Syntax::loop) && !statement->all(prints).empty())) continue;
    editor.offer(3, *statement, {editor.insert_after(*statement, blank_line)});
    // A line that is left out.
    for (const std::string& phrase : phrases) {
      if (phrase == trim(phrase) && !contains(editor.text, phrase) && !statement->is(Syntax::loop))
        editor.offer(7, *statement,
                     {editor.insert_after(*statement, filled(editor.spelling.prints_line, phrase))});
    }
  }
}

}  // namespace fourcheck::mend
