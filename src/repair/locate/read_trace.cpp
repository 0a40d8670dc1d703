// Takes the events out of a run's output.
#include <set>

#include "model/trace.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/trace.hpp"

namespace fourcheck::locate {

class Trace::Reader {
 public:
  Reader(const Outline& outline, Trace& trace) : outline_(outline), trace_(trace) {}

  void read(Outcome& outcome) {
    const std::string_view raw = outcome.output;
    std::size_t next_read = 0;
    for (std::size_t at = 0;;) {
      const std::size_t event = std::min(raw.find(trace_event::k_start, at), raw.size());
      for (; next_read < outcome.reads.size() && outcome.reads[next_read] <= event; ++next_read) {
        const std::size_t until = std::max(at, outcome.reads[next_read]);
        print(raw.substr(at, until - at));
        at = until;
        outcome.reads[next_read] = text_.size();
        trace_.reads_.push_back({current_step(), trace_.size()});
      }
      print(raw.substr(at, event - at));
      const std::size_t end = raw.find(trace_event::k_end, event);
      if (end == std::string_view::npos) break;
      follow(raw.substr(event + 1, end - event - 1));
      at = end + 1;
    }
    outcome.reads.resize(next_read);
    outcome.output = std::move(text_);
    while (!stack_.empty()) leave();
  }

 private:
  Call& top() { return trace_.calls_[stack_.back()]; }
  int current_step() { return stack_.empty() ? k_none : top().last; }

  void print(std::string_view text) {
    if (text.empty()) return;
    trace_.prints_.push_back({text_.size(), current_step(), std::string(text)});
    trace_.steps_before_print_.push_back(trace_.size());
    text_ += text;
  }

  void follow(std::string_view event) {
    if (event.empty()) return;
    const std::vector<std::string_view> fields = split(event.substr(1), '\t');
    if (fields.size() != 4) return;
    if (event[0] == trace_event::k_call) return enter(fields[1]);
    return_to(fields[1]);
    const int line = static_cast<int>(to_integer(fields[2]).value_or(0));
    if (event[0] == trace_event::k_line) run(outline_.at(fields[0], line), line);
    if (event[0] != trace_event::k_return) return;
    top().value = fields[3];
    top().exit = exit_at(trace_.statement(top().last));
    leave();
  }

  void enter(std::string_view function) {
    trace_.calls_.push_back({std::string(function), current_step(), {trace_.size(), trace_.size()}});
    stack_.push_back(static_cast<int>(trace_.calls_.size()) - 1);
  }

  void leave() {
    top().steps.end = trace_.size();
    stack_.pop_back();
  }

  /// An exception leaves functions without a word.
  void return_to(std::string_view function) {
    const auto is_it = [&](int call) { return trace_.calls_[call].name == function; };
    if (std::none_of(stack_.rbegin(), stack_.rend(), is_it)) return enter(function);
    while (!is_it(stack_.back())) leave();
  }

  void run(const Statement* statement, int line) {
    if (statement == nullptr || statement->kind == Statement::Kind::function) return;
    // A compiler credits the declaration of `grid[rows][cols]` with part of each use of it.
    if (declares_an_array(*statement) && !declared_.emplace(stack_.back(), statement).second) return;
    const bool is_again = statement == trace_.statement(top().last) && !goes_round(*statement, line);
    last_line_ = line;
    if (is_again) return;
    trace_.steps_.push_back({statement, stack_.back(), top().last});
    top().last = trace_.size() - 1;
  }

  /// A statement may be reported again as it goes, so only a loop makes it run twice in a row.
  bool goes_round(const Statement& statement, int line) const {
    if (statement.kind == Statement::Kind::loop)
      return statement.last_line == statement.line || line == last_line_;
    const Statement* outer = statement.parent;
    const bool is_endless =
        outer != nullptr && outer->kind == Statement::Kind::loop && names_in(*outer).empty();
    return is_endless && outer->body.size() == 1 && statement.last_line == statement.line;
  }

  const Statement* exit_at(const Statement* last) const {
    if (last == nullptr || last->is("return")) return last;
    return only_one(outline_.beside(last), [](const Statement* other) { return other->is("return"); });
  }

  const Outline& outline_;
  Trace& trace_;
  std::string text_;
  std::vector<int> stack_;
  std::set<std::pair<int, const Statement*>> declared_;
  int last_line_ = 0;
};

Trace::Trace(const Outline& outline, Outcome& outcome) {
  Reader(outline, *this).read(outcome);
}

}  // namespace fourcheck::locate
