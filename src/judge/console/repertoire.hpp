#pragma once

#include <map>

#include "judge/console/atoms.hpp"

// What a solution can say, and which of it is logic. That is learnt from its runs: what varies with the input
// is logic, and what stays the same is text.
namespace fourcheck::console {

/// A place for a value in a message.
struct Slot {
  bool is_text = false;  ///< It is always the same, and is not computed: the 21 in "over 21".
  bool is_echo = false;  ///< It always repeats what was typed.
  bool is_decimal = false;
  int rounded_to = -1;
};

/// All lines of one shape.
struct Message {
  enum class Role : std::uint8_t {
    news,    ///< That it is printed, and with what values, is logic.
    status,  ///< It comes with a prompt, and is news only when it has changed.
    fixed,   ///< A prompt, a menu, a greeting or a rule: only text.
  };

  Line example;
  Role role = Role::news;
  std::vector<Slot> slots{};  ///< A list has one for all its values.
  bool is_list = false;
  bool repeats = false;          ///< A turn can hold several.
  bool starts_the_same = false;  ///< Its first line is the same in every run.
  std::string varying_marks{};   ///< Such as the sign in "3 < 5".
  Strings words{};               ///< Those that carry meaning.
  std::vector<Atom> keys{};      ///< Words that alone tell it from a rival, such as "scalene".
  std::vector<int> rivals{};     ///< Messages that can stand in its place.
  bool may_drop_echoes = false;  ///< Its point lies elsewhere than in what it repeats.
  int group = 0;                 ///< The first of the messages that always come with it.

  /// "Sum: ..." for any sum.
  std::string outline() const;
  const Slot& slot(std::size_t position) const { return slots.at(is_list ? 0 : position); }
  bool has_words() const {
    return std::ranges::any_of(example.atoms, [](const Atom& atom) { return !atom.is_value; });
  }
  bool needs(const Slot& slot) const { return !slot.is_text && !(slot.is_echo && may_drop_echoes); }
  bool needs_values() const {
    return std::ranges::any_of(slots, [&](const Slot& slot) { return needs(slot); });
  }
};

/// A line of the solution's that holds logic.
struct DueLine {
  Line line;
  int message = 0;
  std::size_t turn = 0;
  bool is_stale = false;  ///< A status that has not changed: it may be printed, and need not be.
};

class Repertoire {
 public:
  /// `key` must outlive it.
  explicit Repertoire(const AnswerKey& key);

  const Vocabulary& words() const { return words_; }
  const std::vector<Message>& messages() const { return messages_; }
  const Message& operator[](int message) const { return messages_.at(message); }

  /// The line's message, or -1. A word of it that stands for a value is marked so.
  int recognise(Line& line) const;
  /// For each turn. Lines that no run of the key has are left out.
  std::vector<std::vector<DueLine>> due_in(const Run& run) const;
  /// Whether it can print any number of values in that situation, or else of drawn lines.
  bool lists_in(const std::string& situation, bool drawings) const {
    return listing_.contains({situation, drawings});
  }

  /// A program's line with `2,000`, `32F` and `07` as plain numbers, unless the solution's lists or codes
  /// could look like that.
  std::string with_plain_numbers(std::string_view line) const;
  /// Whether both are prompts of the solution's, and only one is its menu's.
  bool is_out_of_step(std::string_view due, std::string_view asked) const;

 private:
  friend class RepertoireLearner;

  const Vocabulary& words_;
  std::vector<Message> messages_;
  std::map<std::string, int> by_shape_;
  /// For a shape that is another with a word in place of a value: that word.
  std::map<std::string, std::string> word_values_;
  std::set<std::pair<std::string, bool>> listing_;
  bool prints_codes_ = false;
  std::map<std::string, bool> is_menu_;  ///< For each prompt's shape.
};

/// The atoms of all that was typed before a turn, the command line too.
std::vector<Atom> typed_before(const Script& script, std::size_t turn);
/// Whether it is too common a word to tell anything by.
bool is_filler(std::string_view word);
bool is_negation(std::string_view word);

}  // namespace fourcheck::console
