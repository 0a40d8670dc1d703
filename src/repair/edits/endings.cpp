// A test for a draw that is missing, made for one player only, or made before the test for a win.
#include <fmt/format.h>

#include "judge/words.hpp"
#include "repair/edits/catalogue.hpp"

namespace fourcheck::mend {
namespace {

bool tells_of(const Node& node, const reference::Lab& lab, bool Announcement::*ending) {
  const Phrasebook phrases(lab);
  return std::ranges::any_of(node.all(Syntax::text), [&](const Node* text) {
    Announcement said;
    phrases.read_ending(words_in(reference::fill_in(std::string(text->text), "\\n", " ")), false, 1, said);
    return said.*ending;
  });
}

/// The arms whose own body, and no branch inside it, tells of the ending.
Nodes arms_that_tell(const Editor& editor, bool (*tells)(const Node&, const reference::Lab&)) {
  Nodes arms;
  for (const Node* text : editor.root.all(Syntax::text)) {
    const Node* arm = tells(*text, editor.lab) ? text->enclosing(Syntax::branch) : nullptr;
    if (arm != nullptr && arm->child(Slot::test) != nullptr && arm->child(Slot::body) != nullptr &&
        !has(arms, arm))
      arms.push_back(arm);
  }
  return arms;
}

const Node& first_arm(const Node& arm) {
  return arm.is_later_arm() ? first_arm(*arm.parent) : arm;
}

const Node& last_line_of(const Node& statement) {
  return *statement.all(&Node::is_statement).back();
}

/// Where a turn has had its test for a win: that test, the statement after it, and the end of its block.
Nodes ends_of_turns(const Nodes& wins) {
  Nodes ends;
  for (const Node* win : wins) {
    const Node* test = &first_arm(*win);
    // An inner branch may only choose the winner's name.
    for (const Node* at : {test, test->enclosing(Syntax::branch)}) {
      if (at == nullptr || !first_arm(*at).parent->is(Syntax::block)) continue;
      at = &first_arm(*at);
      for (const Node* end : {at, at->sibling(1), at->parent->children.back()}) {
        if (end != nullptr && end->is_statement() && !has(ends, end)) ends.push_back(end);
      }
    }
  }
  return ends;
}

/// What follows the message in the arm of a win.
std::string how_the_game_ends(const Editor& editor, const Nodes& wins) {
  const Nodes body = wins.empty() ? Nodes{} : wins[0]->child(Slot::body)->statements();
  const auto message = std::find_if(body.rbegin(), body.rend(),
                                    [&](const Node* node) { return tells_of_a_win(*node, editor.lab); });
  return message == body.rbegin() ? editor.statement("break")
                                  : editor.code_of(**message.base(), *body.back());
}

/// Calls of functions that may tell, counts against the board's area, and the language's own ways.
Strings tests_for_a_full_board(const Editor& editor, const Node& scope) {
  Strings tests;
  const Strings names = distinct_texts(scope.all(Syntax::name));
  Strings boards;
  for (const Node* call : scope.all(Syntax::call)) {
    if (call->children.size() > 1 && call->children[1]->is(Syntax::name) &&
        contains(lower(call->children[0]->text), "board"))
      boards = {std::string(call->children[1]->text)};
  }
  for (const std::string& board : boards) {
    for (const std::string& pattern : editor.spelling.full_board)
      tests.push_back(
          reference::fill_in(filled(pattern, board), "?", std::string(1, editor.lab.rules.empty)));
  }
  for (const Node* function : editor.root.all(Syntax::function)) {
    const std::string name(function->child(Slot::name) != nullptr ? function->child(Slot::name)->text : "");
    if (std::ranges::any_of(std::array{"full", "draw", "tie"},
                            [&](const char* word) { return contains(lower(name), word); }))
      tests.push_back(
          fmt::format("{}({})", name, function->child(Slot::parameter) != nullptr ? join(boards, "") : ""));
  }
  const auto is_an_area = [&](const Node& node) {
    return node.is(Syntax::arithmetic) && node.children.size() == 2 && node.children[0]->is(Syntax::name) &&
           node.children[1]->is(Syntax::name) &&
           editor.operator_between(*node.children[0], *node.children[1]).text == "*";
  };
  Strings areas = distinct_texts(scope.all(is_an_area));
  const auto named = [&](std::initializer_list<const char*> words) {
    return std::ranges::find_if(names, [&](const std::string& name) {
      return std::ranges::any_of(words, [&](const char* word) { return contains(lower(name), word); });
    });
  };
  if (const auto rows = named({"height", "rows"}), columns = named({"length", "width", "cols", "columns"});
      rows != names.end() && columns != names.end())
    areas.push_back(*rows + " * " + *columns);
  for (const Node* count : scope.all(Syntax::update)) {
    for (const std::string& area : count->slot == Slot::step ? Strings{} : areas)
      tests.push_back(fmt::format("{} == {}", variable_of(*count), area));
  }
  return tests;
}

void add_a_draw(Editor& editor, const Nodes& wins, const Nodes& draws) {
  const std::string stop = how_the_game_ends(editor, wins);
  const std::string message = filled(editor.spelling.prints_line, trim(editor.lab.dialogue.draw));
  for (const Node* end : ends_of_turns(wins)) {
    for (const Node* draw : draws) {
      const std::string test(draw->child(Slot::test)->text);
      const std::string body = editor.inside(*draw->child(Slot::body));
      if (end->holds(*draw)) continue;
      editor.offer(2, last_line_of(*end), {editor.insert_after(*end, editor.branch(test, body))});
      if (!draw->is_later_arm() && draw->child(Slot::otherwise) == nullptr && !draw->holds(*end))
        editor.offer(1, *draw, {editor.remove(*draw), editor.insert_after(*end, editor.code_of(*draw))});
      // The draw is announced after the loop, which only has to be left.
      editor.offer(3, last_line_of(*end),
                   {editor.insert_after(*end, editor.branch(test, editor.statement("break")))});
    }
    if (const Node* loop = end->enclosing(Syntax::loop);
        loop != nullptr && loop->child(Slot::test) != nullptr)
      editor.offer(4, last_line_of(*end),
                   {editor.insert_after(*end, editor.branch(editor.negation_of(*loop->child(Slot::test)),
                                                            editor.statement("break")))});
    for (const std::string& test : tests_for_a_full_board(editor, end->scope()))
      editor.offer(draws.empty() ? 2 : 7, last_line_of(*end),
                   {editor.insert_after(*end, editor.branch(test, message + "\n" + stop))});
    if (const Node* loop = end->enclosing(Syntax::loop); loop != nullptr && draws.empty())
      editor.offer(2, *loop, {editor.insert_after(*loop, message)});
  }
}

/// The tests for a win, and the flags that they set.
Strings signs_of_a_win(const Editor& editor, const Nodes& wins, const Node& scope) {
  Strings signs;
  for (const Node* win : wins) {
    if (&win->scope() != &scope) continue;
    std::vector<std::string> found = {editor.negation_of(*win->child(Slot::test))};
    for (const Node* flag : win->child(Slot::body)->all(Syntax::assignment)) {
      const Node& value = *flag->children.back();
      if (value.is(Syntax::truth) || value.is(Syntax::number))
        found.push_back(
            filled(lower(value.text) == "false" || value.text == "0" ? "$" : editor.spelling.negated,
                   variable_of(*flag)));
    }
    for (const std::string& sign : found) {
      if (!has(signs, sign)) signs.push_back(sign);
    }
  }
  return signs;
}

void put_wins_first(Editor& editor, const Nodes& wins, const Node& draw) {
  const Node& test = *draw.child(Slot::test);
  const Strings guards = signs_of_a_win(editor, wins, draw.scope());
  for (const std::string& guard : guards)
    editor.offer(
        3, test,
        fmt::format("{} {} {}", Editor::operand(test, Syntax::comparison), editor.spelling.both, guard));
  for (const Node* part = &first_arm(draw); part != nullptr && !tells_of_a_win(*part, editor.lab);
       part = part->parent->statement()) {
    const Node* last_win = nullptr;
    for (const Node* later = part->sibling(1); later != nullptr; later = later->sibling(1)) {
      if (later->is_statement() && tells_of_a_win(*later, editor.lab)) last_win = later;
    }
    if (last_win == nullptr || !part->parent->is(Syntax::block)) continue;
    editor.offer(1, *part, {editor.remove(*part), editor.insert_after(*last_win, editor.code_of(*part))});
    for (const std::string& guard : guards)
      editor.offer(2, *part,
                   {editor.remove(*part),
                    editor.insert_after(*last_win, editor.branch(guard, editor.code_of(*part)))});
  }
}

}  // namespace

bool tells_of_a_win(const Node& node, const reference::Lab& lab) {
  return tells_of(node, lab, &Announcement::win);
}

bool tells_of_a_draw(const Node& node, const reference::Lab& lab) {
  return tells_of(node, lab, &Announcement::draw);
}

void offer_ending_edits(Editor& editor) {
  const Nodes wins = arms_that_tell(editor, tells_of_a_win);
  const Nodes draws = arms_that_tell(editor, tells_of_a_draw);
  add_a_draw(editor, wins, draws);
  for (const Node* draw : draws) put_wins_first(editor, wins, *draw);
  // A draw that is announced after the loop, whatever ended it.
  for (const Node* text : editor.root.all(Syntax::text)) {
    const Node* message = text->statement();
    if (message == nullptr || text->enclosing(Syntax::branch) != nullptr ||
        !tells_of_a_draw(*text, editor.lab))
      continue;
    for (const std::string& guard : signs_of_a_win(editor, wins, text->scope()))
      editor.offer(3, *message, {editor.rewrite(*message, editor.branch(guard, editor.code_of(*message)))});
  }
}

}  // namespace fourcheck::mend
