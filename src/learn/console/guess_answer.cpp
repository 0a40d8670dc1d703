#include "learn/console/guess_answer.hpp"

#include "learn/console/guess_numbers.hpp"

namespace fourcheck::learn {
namespace {

using Kind = DomainGuess::Kind;

constexpr std::size_t k_most_fillers = 8;

DomainGuess pattern_with(std::string pattern, std::string example) {
  return {.kind = Kind::pattern, .options = {std::move(example)}, .pattern = std::move(pattern)};
}

/// Lines that programs take apart themselves. One that fits a later pattern may fit an earlier one too.
std::vector<DomainGuess> usual_patterns() {
  return {pattern_with("[1-9][0-9]?( [1-9][0-9]?){1,6}", "4 17 8 23 5"),
          pattern_with("[1-9][0-9]?( [1-9][0-9]?){2}", "4 17 8"),
          pattern_with("[1-9][0-9]? [1-9][0-9]?", "4 17"),
          pattern_with("[1-9][0-9]?(,[1-9][0-9]?){1,6}", "4,17,8,23,5"),
          pattern_with("[1-9][0-9]?,[1-9][0-9]?", "4,17"),
          pattern_with("[1-9][0-9]? [-+*/] [1-9][0-9]?", "4 + 17"),
          pattern_with("[a-z]{2,6} [1-9][0-9]?", "ada 17"),
          pattern_with("(1[0-2]|[1-9])/(1[0-9]|[1-9])/20[0-9]{2}", "4/17/2020"),
          pattern_with("20[0-9]{2}-0[1-9]-1[0-9]", "2020-04-17"),
          pattern_with("[1-9]/[1-9]", "4/7"),
          pattern_with("(1[0-2]|[1-9]):[0-5][0-9]", "4:17")};
}

class AnswerSearch {
 public:
  AnswerSearch(Waiting& program, const Source& source, const Outline& outline)
      : program_(program), source_(source), outline_(outline), nonsense_(program.try_answer(k_nonsense)) {}

  DomainGuess run() {
    if (auto files = data_files()) return *files;
    if (auto menu = guess_menu(program_)) return with_words(*menu, known_words());
    const Reaction number = program_.try_answer("2");
    const bool reads_text = reads_text_as(number);
    if (auto digits = digits_named_in(program_.wording()); digits && takes(digits->options[0]))
      return *digits;
    const Strings words = known_words();
    if (!reads_text) {
      if (auto line = several_values(number)) return *line;
      const bool reads_strictly = source_.language == "python" || source_.language == "java";
      if (auto numbers = guess_numbers(program_, outline_, reads_strictly)) {
        if (mentions(program_.wording(), {"string", "text"}))
          numbers->doubt = "Only numbers were found that it takes. It may need a 'pattern'.";
        return with_words(*numbers, words);
      }
    }
    DomainGuess text = with_words({.kind = Kind::words, .high = takes_several_words() ? 3 : 1}, words);
    if (!text.also.empty() || (!words.empty() && nonsense_.is_refused())) return choice_among(words);
    if (auto choice = choice_to_stay(words)) return *choice;
    if (!reads_text || nonsense_.failed || (nonsense_.complains && nonsense_.asks_again()))
      return {.doubt = "It took nothing that was tried here."};
    if (!text.last && way_out({nonsense_, program_.try_answer("")}) == "") text.last = "";
    return text;
  }

 private:
  bool takes(const std::string& answer) { return !program_.try_answer(answer).is_refused(); }

  /// C's scanf does not crash on a word: it leaves the number unset, and every later one too.
  bool reads_text_as(const Reaction& number) {
    if (nonsense_.failed) return false;
    if (nonsense_.complains) return nonsense_.is_like(number) && !nonsense_.asks_again();
    if (number.is_refused() || nonsense_.is_like(number)) return true;
    if (nonsense_.prompts != number.prompts) return false;
    return nonsense_.text != program_.try_answer(k_other_nonsense).text ||
           number.text == program_.try_answer("7").text || contains(lower(nonsense_.text), k_nonsense);
  }

  bool takes_several_words() {
    const Reaction several = program_.try_answer("qzx vuk");
    return !several.failed && several.prompts == nonsense_.prompts &&
           several.complains == nonsense_.complains;
  }

  std::optional<DomainGuess> data_files() {
    if (!mentions(program_.wording(), {"file", "path"})) return std::nullopt;
    DomainGuess files{Kind::one_of};
    for (const auto& [name, bytes] : source_.data) {
      const Reaction reaction = program_.try_answer(name);
      if (!reaction.is_refused() && !nonsense_.is_like(reaction)) files.options.push_back(name);
    }
    if (nonsense_.complains && !nonsense_.failed) files.bad = {"nothing.txt"};
    return files.options.empty() ? std::nullopt : std::optional(files);
  }

  /// A program that takes one number may take a line of them, but then it would not ask for several.
  std::optional<DomainGuess> several_values(const Reaction& number) {
    if (!number.is_refused() && !mentions(program_.wording(), {"separated", "list of", "numbers", "spaces"}))
      return std::nullopt;
    for (DomainGuess& pattern : usual_patterns()) {
      const Reaction reaction = program_.try_answer(pattern.options[0]);
      const bool is_for_one_number = !source_.language.starts_with('p') && number.complains;
      if (reaction.ran_away || is_for_one_number) break;
      if (!reaction.is_refused() && (!reaction.asks_again() || !nonsense_.asks_again())) return pattern;
    }
    return std::nullopt;
  }

  /// The literals that do something of their own here.
  Strings known_words() {
    Strings found;
    if (nonsense_.ran_away) return found;
    add_known_words("2", found);
    // "Celsius" may count only if the next answer is a unit too.
    if (!nonsense_.met_a_new_prompt) return found;
    Strings fillers = found.empty() ? outline_.choices : found;
    fillers.resize(std::min(fillers.size(), k_most_fillers));
    for (const std::string& filler : fillers) add_known_words(filler, found);
    return found;
  }

  void add_known_words(const std::string& filler, Strings& found) {
    const Reaction nonsense = program_.try_answer(k_nonsense, filler);
    const bool ignores_words = nonsense.is_like(program_.try_answer(k_other_nonsense, filler));
    const auto is_ordinary = [&](const Reaction& reaction) {
      return ignores_words ? nonsense.is_like(reaction) : nonsense.prompts == reaction.prompts;
    };
    Strings words = choices_offered(program_.talk().said.back());
    words.insert(words.end(), outline_.choices.begin(), outline_.choices.end());
    for (const std::string& word : words) {
      const auto is_it = [&](const std::string& known) { return lower(known) == lower(word); };
      if (to_integer(word) || std::ranges::any_of(found, is_it)) continue;
      const Reaction reaction = program_.try_answer(word, filler);
      if (reaction.failed || is_ordinary(reaction)) continue;
      // What any word of its length would do is not its own.
      if (!program_.try_answer(std::string(word.size(), 'z'), filler).is_like(reaction))
        found.push_back(word);
    }
  }

  DomainGuess with_words(DomainGuess guess, const Strings& words) {
    const Reaction usual = program_.try_answer(guess.samples()[0]);
    for (const std::string& word : words) {
      if (way_out({usual, program_.try_answer(word)}) != word) {
        if (takes(word)) guess.also.push_back(word);
      } else if (!guess.last) {
        guess.last = word;
      }
    }
    if (guess.kind != Kind::words && !nonsense_.failed && nonsense_.complains) guess.bad.emplace_back("abc");
    if (guess.kind == Kind::words && way_out({usual, nonsense_}) == k_nonsense) guess.last.reset();
    return guess;
  }

  DomainGuess choice_among(Strings words) {
    // One choice may be left to an `else`, and so do what nonsense does.
    for (const std::string& offered : choices_offered(program_.talk().said.back())) {
      const auto is_it = [&](const std::string& word) { return lower(word) == lower(offered); };
      if (std::ranges::none_of(words, is_it) && takes(offered)) words.push_back(offered);
    }
    std::vector<Reaction> reactions;
    for (const std::string& word : words) reactions.push_back(program_.try_answer(word));
    DomainGuess choice{.kind = Kind::one_of, .options = words, .last = way_out(reactions)};
    if (nonsense_.failed) return choice;
    const bool nonsense_leaves = way_out({reactions[0], nonsense_}) == k_nonsense;
    if (!choice.last && nonsense_leaves) choice.last = "no";
    if (!nonsense_leaves && (nonsense_.complains || nonsense_.asks_again())) choice.bad = {"abc"};
    return choice;
  }

  /// "Again? (y/n)", where only the n is looked for.
  std::optional<DomainGuess> choice_to_stay(const Strings& words) {
    if (words.empty() || choices_offered(program_.talk().said.back()).size() < 2) return std::nullopt;
    return choice_among(words);
  }

  Waiting& program_;
  const Source& source_;
  const Outline& outline_;
  Reaction nonsense_;
};

}  // namespace

std::optional<DomainGuess> digits_named_in(std::string_view wording) {
  std::string before;
  for (const std::string& word : plain_words(wording)) {
    // In "to binary", that is what is printed.
    const bool is_typed = before != "to" && before != "into";
    before = word;
    if (!is_typed) continue;
    if (word == "decimal") break;
    if (word == "binary") return pattern_with("[01]{1,8}", "101");
    if (word == "octal") return pattern_with("[0-7]{1,6}", "17");
    if (word.starts_with("hex")) return pattern_with("([0-9a-f]{2}){1,4}", "1f");
  }
  return std::nullopt;
}

DomainGuess guess_answer(Waiting& program, const Source& source, const Outline& outline) {
  return AnswerSearch(program, source, outline).run();
}

}  // namespace fourcheck::learn
