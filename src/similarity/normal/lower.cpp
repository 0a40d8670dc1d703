// From a language's own syntax tree to steps.
#include "similarity/normal/expressions.hpp"
#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

bool is_statement(const SyntaxNode& node) {
  return node.kind >= Syntax::function && node.kind <= Syntax::statement;
}

bool holds_statements(const SyntaxNode& node) {
  return is_statement(node) ||
         (node.kind == Syntax::other && std::ranges::any_of(node.children, holds_statements));
}

/// Functions that the language calls by itself.
bool starts_by_itself(std::string_view name) {
  return name == "main" || name == "toString" || name == "operator" ||
         (name.starts_with("__") && name.ends_with("__"));
}

/// As the same loop needs them once it is a `while`.
void put_before_continues(const Steps& next_turn, Steps& steps) {
  for (std::size_t at = steps.size(); at-- > 0;) {
    if (steps[at].is(Step::Kind::continues)) {
      steps.insert(steps.begin() + static_cast<long>(at), next_turn.begin(), next_turn.end());
    } else if (!steps[at].is_loop()) {
      put_before_continues(next_turn, steps[at].body);
      put_before_continues(next_turn, steps[at].otherwise);
    }
  }
}

class StepReader {
 public:
  StepReader(NormalProgram& program, Names& names, const FileText& file, const Strings& required)
      : program_(program), names_(names), file_(file), terms_(names, file), required_(required) {}

  void add(const SyntaxNode& node, Steps& steps) {
    switch (node.kind) {
      case Syntax::function:
        return add_function(node);
      case Syntax::branch:
        return add_branch(node, steps);
      case Syntax::loop:
        return add_loop(node, steps);
      case Syntax::declaration:
        return add_declaration(node, steps);
      case Syntax::returns:
        return steps.push_back({Step::Kind::returns, place_of(node), read(node, Slot::value)});
      case Syntax::breaks:
        // One that only ends a case of a switch is punctuation.
        if (!is_in_switch_) steps.push_back({Step::Kind::breaks, place_of(node)});
        return;
      case Syntax::continues:
        return steps.push_back({Step::Kind::continues, place_of(node)});
      case Syntax::statement:
        return add_other(node, steps);
      case Syntax::expression:
        for (const SyntaxNode& child : node.children) add_action(child, steps);
        return;
      default:
        for (const SyntaxNode& child : node.children) {
          if (holds_statements(child)) add(child, steps);
        }
    }
  }

 private:
  Place place_of(const SyntaxNode& node) const { return file_.place(node.begin, node.end); }

  /// Up to the last of its parts that stands before its body.
  Place heading_of(const SyntaxNode& node) const {
    std::size_t end = node.begin;
    for (const SyntaxNode& child : node.children) {
      if (child.slot == Slot::body || (child.slot == Slot::none && holds_statements(child))) break;
      end = child.end;
    }
    return file_.place(node.begin, end);
  }

  Term read(const SyntaxNode& node, Slot slot) {
    const SyntaxNode* child = child_in(node, slot);
    return child != nullptr ? terms_.read(*child) : Term{};
  }

  void add(const SyntaxNode& node, Slot slot, Steps& steps) {
    for (const SyntaxNode& child : node.children) {
      if (child.slot == slot) is_statement(child) ? add(child, steps) : add_action(child, steps);
    }
  }

  void add_function(const SyntaxNode& node) {
    const SyntaxNode* name = child_in(node, Slot::name);
    if (name == nullptr) return;
    const std::string_view spelt = file_.code(*name);
    const bool is_start = starts_by_itself(spelt) || names_.is_own_type(spelt) || has(required_, spelt);
    Routine routine{names_.function_named(spelt), is_start, heading_of(node)};
    names_.enter(node, file_);
    add(node, Slot::body, routine.steps);
    names_.leave();
    program_.routines.push_back(std::move(routine));
  }

  void add_branch(const SyntaxNode& node, Steps& steps) {
    const SyntaxNode* test = child_in(node, Slot::test);
    if (test != nullptr && contains(file_.code(*test), "__name__")) return add(node, Slot::body, steps);
    Step branch{Step::Kind::branch, heading_of(node), read(node, Slot::test)};
    add(node, Slot::body, branch.body);
    add(node, Slot::otherwise, branch.otherwise);
    steps.push_back(std::move(branch));
  }

  void add_loop(const SyntaxNode& node, Steps& steps) {
    add(node, Slot::start, steps);
    const bool has_target = child_in(node, Slot::target) != nullptr;
    Step loop{has_target ? Step::Kind::each : Step::Kind::loop, heading_of(node),
              read(node, has_target ? Slot::value : Slot::test), read(node, Slot::target)};
    if (loop.value.is(Term::Kind::none)) loop.value = number_term(1);
    const bool was_in_switch = std::exchange(is_in_switch_, false);
    add(node, Slot::body, loop.body);
    is_in_switch_ = was_in_switch;
    Steps next_turn;
    add(node, Slot::step, next_turn);
    put_before_continues(next_turn, loop.body);
    append(loop.body, std::move(next_turn));
    steps.push_back(std::move(loop));
    if (const SyntaxNode* otherwise = child_in(node, Slot::otherwise)) {
      steps.push_back(
          {Step::Kind::other, file_.place(otherwise->begin, otherwise->begin), operation("else")});
      add(*otherwise, steps.back().body);
    }
  }

  /// An array's sizes and a constructor's arguments count as its value.
  void add_declaration(const SyntaxNode& node, Steps& steps) {
    for (auto name = node.children.begin(); name != node.children.end(); ++name) {
      if (name->slot != Slot::target) continue;
      Term value = operation("new");
      for (auto part = name + 1; part != node.children.end() && part->slot != Slot::target; ++part) {
        value.parts.push_back(terms_.read(*part));
        if (part->slot == Slot::value && value.parts.size() == 1) value.label.clear();
      }
      if (!value.parts.empty()) add_assignment(place_of(node), terms_.read(*name), std::move(value), steps);
    }
  }

  void add_action(const SyntaxNode& node, Steps& steps) {
    const std::vector<SyntaxNode>& parts = node.children;
    if (node.kind == Syntax::update && !parts.empty()) {
      add_assignment(place_of(node), terms_.read(parts[0]), terms_.updated(node), steps, parts[0].kind);
    } else if (node.kind == Syntax::assignment) {
      const Term value = read(node, Slot::value);
      for (const SyntaxNode& part : parts) {
        if (part.slot == Slot::target && !value.is(Term::Kind::none))
          add_assignment(place_of(node), terms_.read(part), value, steps, part.kind);
      }
    } else if (node.kind == Syntax::other && parts.size() == 2 &&
               trim(file_.code(parts[0].end, parts[1].begin)) == ",") {
      for (const SyntaxNode& part : parts) add_action(part, steps);
    } else {
      steps.push_back({Step::Kind::effect, place_of(node), terms_.read(node)});
    }
  }

  static void add_assignment(Place place, Term target, Term value, Steps& steps,
                             Syntax written = Syntax::name) {
    if (target.is(Term::Kind::list) && value.is(Term::Kind::list) &&
        target.parts.size() == value.parts.size()) {
      for (std::size_t at = 0; at < target.parts.size(); ++at)
        add_assignment(place, std::move(target.parts[at]), std::move(value.parts[at]), steps);
      return;
    }
    const bool is_whole = written != Syntax::other && !target.any([](const Term& part) {
      return !part.is(Term::Kind::variable) && !part.is(Term::Kind::list);
    });
    steps.push_back(
        {is_whole ? Step::Kind::assign : Step::Kind::store, place, std::move(value), std::move(target)});
  }

  void add_other(const SyntaxNode& node, Steps& steps) {
    const std::string_view word = file_.first_word(node);
    if (word == "try") return append(steps, read_try(node));
    const bool adds_nothing = !is_keyword(word) || word == "class";
    Step step{Step::Kind::other, heading_of(node), operation(std::string(word))};
    const bool was_in_switch = std::exchange(is_in_switch_, is_in_switch_ || word == "switch");
    for (const SyntaxNode& child : node.children) {
      if (holds_statements(child)) {
        add(child, adds_nothing ? steps : step.body);
      } else {
        step.value.parts.push_back(terms_.read(child));
      }
    }
    is_in_switch_ = was_in_switch;
    if (word == "switch") step.body = by_case(std::move(step.body));
    if (!adds_nothing) steps.push_back(std::move(step));
  }

  /// In C, a case holds only its first statement.
  static Steps by_case(Steps steps) {
    Steps cases;
    for (Step& step : steps) {
      const bool is_case = step.value.is_operation("case") || step.value.is_operation("default");
      (is_case || cases.empty() ? cases : cases.back().body).push_back(std::move(step));
    }
    return cases;
  }

  /// Only its handlers are set apart: wrapping statements in `try` does not make them others.
  Steps read_try(const SyntaxNode& node) {
    Steps steps;
    std::size_t from = node.begin;
    for (const SyntaxNode& child : node.children) {
      const Strings words = identifiers_in(file_.code(std::exchange(from, child.end), child.begin));
      const std::string_view word = file_.first_word(child);
      if (!has(words, "catch") && word != "catch" && word != "except") {
        Steps part;
        add(child, part);
        if (has(words, "finally")) put_before_continues(part, steps);
        append(steps, std::move(part));
        continue;
      }
      Step handler{Step::Kind::other, file_.place(child.begin, child.begin), operation("catch")};
      for (const SyntaxNode& part : child.children) {
        if (holds_statements(part)) add(part, handler.body);
      }
      steps.push_back(std::move(handler));
    }
    return steps;
  }

  NormalProgram& program_;
  Names& names_;
  const FileText& file_;
  TermReader terms_;
  const Strings& required_;
  bool is_in_switch_ = false;
};

}  // namespace

NormalProgram lower_trees(const Source& source, const SyntaxTrees& trees, const Strings& required) {
  NormalProgram program;
  Names names(program, source.language == "python");
  std::vector<std::pair<FileText, const SyntaxNode*>> files;
  int position = 0;
  for (const auto& [path, text] : source.files) {
    if (trees.contains(path)) files.emplace_back(FileText(position, text, source.language), &trees.at(path));
    ++position;
  }
  for (const auto& [file, root] : files) names.survey(*root, file);
  // All files' code outside functions is one routine, as they share its variables.
  Routine outside{.is_start = true};
  for (const auto& [file, root] : files) StepReader(program, names, file, required).add(*root, outside.steps);
  program.routines.push_back(std::move(outside));
  return program;
}

}  // namespace fourcheck::normal
