#pragma once

#include "judge/console/repertoire.hpp"

// Reads a program's lines, which may be in words of its own, as the solution's messages.
namespace fourcheck::console {

struct SaidLine {
  Line line;
  std::string shape;
  int message = -1;  ///< The solution's, if the line has its very words.
  std::size_t turn = 0;
  bool is_prompt = false;  ///< It may hold what is due, but nothing in it is held against the program.
  bool is_habit = false;   ///< The program prints it in every run.
};

/// A run of the key, and what a program printed in each of its turns.
struct Sample {
  const Run* run = nullptr;
  Strings turns{};
};

class Idiom {
 public:
  /// `own_words` are those in the program's literals. `repertoire` must outlive it.
  Idiom(const Repertoire& repertoire, Vocabulary own_words)
      : repertoire_(repertoire), own_words_(std::move(own_words)) {}

  /// Finds the program's own fixed lines, and its own wordings: lines that come when a message is due, and
  /// seldom otherwise.
  void learn(const std::vector<Sample>& samples);

  /// The lines that may hold logic. With `asks`, the program read a line after this turn.
  std::vector<SaidLine> read(std::string_view text, std::size_t turn, bool asks) const;
  /// Whether the line stands for the message, whatever its values. Key words that were `typed` are not
  /// needed.
  bool says(const SaidLine& said, int message, const std::string& situation,
            const std::vector<Atom>& typed) const;
  /// Whether it has a word that belongs to `rival` and not to `message`.
  bool has_key_of(const Line& line, int rival, int message, const std::vector<Atom>& typed) const;
  bool spells_out(const Atom& atom) const { return own_words_.contains(atom.folded); }
  /// A line of the program's that came exactly when the message was due, and lacks its key word; or nothing.
  /// Only a person can tell whether it means the same.
  std::string renaming_of(int message) const;

 private:
  struct Counts;

  bool has_word(const Line& line, const std::string& word) const;
  bool has_key(const Line& line, const Atom& key, const Message& message) const;
  /// The share and the number of the message's words that the line has, or zeros if that is too few.
  std::pair<double, int> likeness(const Line& line, const Message& message) const;

  std::vector<Line> own_lines(std::string_view text) const;
  void find_habits(const std::vector<Sample>& samples);
  void find_idle_values(const std::vector<Sample>& samples);
  void find_what_it_renames(const Line& line, Counts& counts);

  const Repertoire& repertoire_;
  Vocabulary own_words_;
  std::set<std::string> habits_;
  /// By shape, number of atoms, and position.
  std::set<std::tuple<std::string, std::size_t, std::size_t>> idle_;
  /// For each of the program's own shapes, the groups of messages that it stands for in each situation.
  std::map<std::string, std::map<std::string, std::set<int>>> glossary_;
  std::map<int, std::string> renamings_;
};

}  // namespace fourcheck::console
