// The steps of a dialogue. The short form is first spelt out as steps, so there is one reader.
#include <fmt/format.h>

#include "lab/spec_text.hpp"

namespace fourcheck {
namespace {

using reference::Step;
using reference::Steps;
using reference::Subject;
using reference::When;

constexpr std::size_t k_most_steps = 32;

/// A node that blames the line of `source`.
YamlNode made_from(const YamlNode& source, YamlNode::Kind kind, std::string key, std::string value = "") {
  return {kind, std::move(key), std::move(value), {}, source.file, source.line};
}

YamlNode step_with(const std::string& key, const YamlNode& value) {
  YamlNode step = made_from(value, YamlNode::Kind::map, "");
  step.children.emplace_back(value).key = key;
  return step;
}

YamlNode question_with(const char* subject, const YamlNode& prompt) {
  YamlNode step = step_with("prompt", prompt);
  step.children.push_back(made_from(prompt, YamlNode::Kind::scalar, "ask", subject));
  return step;
}

class DialogueReader {
 public:
  DialogueReader(const YamlNode& node, reference::Rules& rules)
      : node_(node), rules_(rules), errors_(rules.validates_input ? &node.require("errors") : nullptr) {}

  reference::Dialogue run() {
    if (const YamlNode* errors = node_.find("errors")) {
      errors->allow_keys({"not_a_number", "too_small", "too_large", "no_such_column", "column_full",
                          "too_long", "taken", "not_a_choice", "invalid", "height_name", "width_name"});
    }
    if (const YamlNode* words = node_.find("player_words")) read_player_words(*words);
    if (const YamlNode* arguments = node_.find("arguments")) read_arguments(*arguments);
    dialogue_.welcome = optional_text(node_, "welcome", known());
    read_steps(setup_node(), dialogue_.setup);
    if (!has_size()) node_.fail("the dialogue must ask for 'rows' and 'columns', or the rules must fix them");
    if (count(Subject::name) == 1 || count(Subject::chip) == 1)
      node_.fail("a name or a chip must be asked of both players");
    read_steps(turn_node(), dialogue_.turn);
    if (const YamlNode* ending = node_.find("ending")) {
      read_steps(*ending, dialogue_.ending);
    } else {
      dialogue_.ending = {{Step::Kind::result}};
    }
    dialogue_.win = dialogue_text(node_.require("win"), known());
    dialogue_.draw = dialogue_text(node_.require("draw"), known());
    dialogue_.quit = optional_text(node_, "quit", known());
    dialogue_.board = parse_board_style(node_.require("board"));
    rules_.validates_input = !dialogue_.arguments.errors.empty();
    for (const reference::Question* question : dialogue_.questions())
      rules_.validates_input |= !question->errors.empty();
    return std::move(dialogue_);
  }

 private:
  long count(Subject subject) const {
    return std::ranges::count(dialogue_.questions(), subject, &reference::Question::subject);
  }
  bool has_size() const {
    return rules_.fixed_size || (count(Subject::rows) > 0 && count(Subject::columns) > 0);
  }

  /// The placeholders that have a value by now.
  Strings known() const {
    Strings names = reference::placeholder_names();
    std::erase_if(names, [&](const std::string& name) {
      if (contains(name, "word")) return dialogue_.player_words[0].empty();
      if (contains(name, "name")) return count(Subject::name) == 0;
      if (name == "rows") return !rules_.fixed_size && count(Subject::rows) == 0;
      if (name == "columns" || name == "last_column")
        return !rules_.fixed_size && count(Subject::columns) == 0;
      return has(Strings{"min", "max", "limit", "side"}, name);
    });
    return names;
  }

  /// Steps replace inherited keys of the short form, and contradict those beside them.
  const YamlNode* steps_named(const char* name, const Strings& short_keys) const {
    const YamlNode* steps = node_.find(name);
    for (const std::string& key : short_keys) {
      const YamlNode* other = node_.find(key);
      if (steps != nullptr && other != nullptr && *other->file == *steps->file)
        other->fail(fmt::format("'{}' cannot go with '{}'; make it one of the steps", key, name));
    }
    return steps;
  }

  void require_errors(const Strings& keys) const {
    if (errors_ == nullptr || errors_->find("invalid") != nullptr) return;
    for (const std::string& key : keys) errors_->require(key);
  }

  YamlNode setup_node() const {
    if (const YamlNode* steps = steps_named("setup", {"height_prompt", "width_prompt", "players"}))
      return *steps;
    YamlNode list = made_from(node_, YamlNode::Kind::list, "setup");
    if (!has_size()) {
      list.children = {question_with("rows", node_.require("height_prompt")),
                       question_with("columns", node_.require("width_prompt"))};
      require_errors({"not_a_number", "too_small", "too_large"});
    }
    // A turn that starts with the board shows the first one too.
    const YamlNode* turn = node_.find("turn");
    if (turn == nullptr || !shows_board_first(*turn))
      list.children.push_back(made_from(node_, YamlNode::Kind::scalar, "", "board"));
    if (const YamlNode* players = node_.find("players")) list.children.push_back(step_with("say", *players));
    return list;
  }

  static bool shows_board_first(const YamlNode& turn) {
    for (const YamlNode& step : turn.items()) {
      if (kind_of(step) != Step::Kind::say) return kind_of(step) == Step::Kind::board;
    }
    return false;
  }

  YamlNode turn_node() const {
    if (const YamlNode* steps = steps_named("turn", {"move_prompt"})) return *steps;
    YamlNode list = made_from(node_, YamlNode::Kind::list, "turn");
    list.children = {question_with("column", node_.require("move_prompt")),
                     made_from(node_, YamlNode::Kind::scalar, "", "board")};
    require_errors({"not_a_number", "no_such_column", "column_full"});
    return list;
  }

  void read_player_words(const YamlNode& node) {
    const Strings words = node.texts();
    if (words.size() != 2 || words[0] == words[1] || has(words, ""))
      node.fail("'player_words' must list two different words, as in [one, two]");
    dialogue_.player_words = {dialogue_text(node.items()[0], {}), dialogue_text(node.items()[1], {})};
  }

  void read_arguments(const YamlNode& node) {
    const YamlNode* errors = node.is_map() ? node.find("errors") : nullptr;
    if (node.is_map()) node.allow_keys({"values", "errors"});
    if (errors != nullptr) {
      errors->allow_keys({"too_few", "too_many", "not_a_number", "too_small", "too_large", "too_long",
                          "taken", "not_a_choice", "invalid"});
      for (const auto& [key, refusal] : {std::pair("too_few", reference::Refusal::too_few_arguments),
                                         {"too_many", reference::Refusal::too_many_arguments}}) {
        const YamlNode* text = errors->find(key) != nullptr ? errors->find(key) : errors->find("invalid");
        if (text != nullptr) dialogue_.arguments.errors[refusal] = dialogue_text(*text, known());
      }
    }
    for (const YamlNode& value : items_of(node.is_map() ? node.require("values") : node)) {
      reference::Question question =
          parse_question(value.is_map() ? value : step_with("ask", value), rules_, known(), errors, true);
      check_place(value, question, dialogue_.setup);
      dialogue_.arguments.values.push_back(std::move(question));
    }
  }

  static const std::vector<YamlNode>& items_of(const YamlNode& list) {
    if (list.items().size() > k_most_steps)
      list.fail(fmt::format("'{}' is over the limit of {} items", list.key, k_most_steps));
    return list.items();
  }

  static Step::Kind kind_of(const YamlNode& node) {
    if (!node.is_map()) return node.choice({"board", "result"}) == 0 ? Step::Kind::board : Step::Kind::result;
    if (node.find("ask") != nullptr) return Step::Kind::ask;
    node.allow_keys({"say", "board", "ask", "when"});
    const YamlNode* text = node.find_any({"say", "board"});
    if (text == nullptr)
      node.fail("a step is 'say: TEXT', 'ask: WHAT', 'board', 'board: HEADING' or 'result'");
    return text == node.find("say") ? Step::Kind::say : Step::Kind::board;
  }

  void check_place(const YamlNode& node, const reference::Question& question, const Steps& list) const {
    const Subject subject = question.subject;
    const char* home = subject == Subject::column ? "turn" : subject == Subject::again ? "ending" : "setup";
    const Steps& own = subject == Subject::column  ? dialogue_.turn
                       : subject == Subject::again ? dialogue_.ending
                                                   : dialogue_.setup;
    if (&own != &list) node.fail(fmt::format("this question belongs in '{}'", home));
    if (subject <= Subject::columns && rules_.fixed_size)
      node.fail("the rules fix the size; set their 'rows' and 'columns' to null to ask for it");
    if (subject == Subject::connect && rules_.length_limit != reference::LengthLimit::none && !has_size())
      node.fail("'at_most' needs the size to be asked for first");
    if (question.player == 2 && count(subject) == 0) node.fail("player 1 must be asked first");
    const bool may_recur = subject >= Subject::number && subject <= Subject::text;
    if (!may_recur && count(subject) >= std::max(question.player, 1)) node.fail("this is asked twice");
  }

  void check_condition(const YamlNode& node, const Step& step, const Steps& list) const {
    if (step.when == When::always) return;
    const bool is_a_question = step.kind == Step::Kind::ask;
    if (is_a_question && step.question.subject == Subject::column)
      node.fail("every turn must ask for a column");
    if (is_a_question && step.when == When::later_games && step.question.subject <= Subject::chip)
      node.fail("the first game needs this answer too");
    if (&list == &dialogue_.setup && step.when > When::later_games)
      node.fail("in 'setup', 'when' is first_game or later_games");
  }

  void read_steps(const YamlNode& list, Steps& steps) {
    for (const YamlNode& node : items_of(list)) {
      Step step{kind_of(node)};
      if (step.kind == Step::Kind::ask) {
        step.question = parse_question(node, rules_, known(), errors_, false);
        check_place(node, step.question, steps);
        if (&steps == &dialogue_.turn && !has_board_)
          node.fail("the board must be printed before the first move, in 'setup' or in 'turn'");
      } else if (node.is_map()) {
        step.text = dialogue_text(*node.find_any({"say", "board"}), known());
      }
      if (const YamlNode* when = node.is_map() ? node.find("when") : nullptr) {
        step.when =
            static_cast<When>(1 + when->choice({"first_game", "later_games", "game_goes_on", "win", "draw"}));
      }
      check_condition(node, step, steps);
      if (step.kind == Step::Kind::board && !has_size()) node.fail("the board's size is not known yet");
      if (step.kind == Step::Kind::result && &steps != &dialogue_.ending)
        node.fail("'result' belongs in 'ending'");
      has_board_ |= step.kind == Step::Kind::board && shows_every_position(step);
      steps.push_back(std::move(step));
    }
    check_whole(list, steps);
  }

  static bool shows_every_position(const Step& step) {
    return step.when == When::always || step.when == When::game_goes_on;
  }

  void check_whole(const YamlNode& list, const Steps& steps) const {
    if (&steps == &dialogue_.turn) {
      const auto is_the_board = [](const Step& step) {
        return step.kind == Step::Kind::board && shows_every_position(step);
      };
      if (count(Subject::column) == 0 || std::ranges::none_of(steps, is_the_board))
        list.fail("'turn' needs an 'ask: column' and a 'board'");
    } else if (&steps == &dialogue_.ending) {
      if (std::ranges::count(steps, Step::Kind::result, &Step::kind) != 1)
        list.fail("'ending' needs one 'result'");
      const auto question = std::ranges::find(steps, Step::Kind::ask, &Step::kind);
      if (std::any_of(question, steps.end(),
                      [](const Step& step) { return step.kind == Step::Kind::result; }))
        list.fail("'result' must come before 'ask: again'");
    }
  }

  const YamlNode& node_;
  reference::Rules& rules_;
  const YamlNode* errors_;  ///< Those of every question, or null.
  reference::Dialogue dialogue_;
  bool has_board_ = false;
};

}  // namespace

reference::Dialogue parse_dialogue(const YamlNode& node, reference::Rules& rules) {
  node.allow_keys({"arguments", "welcome", "setup", "turn", "ending", "win", "draw", "quit", "player_words",
                   "board", "height_prompt", "width_prompt", "players", "move_prompt", "errors"});
  return DialogueReader(node, rules).run();
}

}  // namespace fourcheck
