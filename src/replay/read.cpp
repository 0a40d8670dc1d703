#include "replay/read.hpp"

#include <fmt/format.h>

#include <climits>

#include "disk/labs.hpp"
#include "replay/asciicast.hpp"
#include "replay/json.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool looks_like_cases(std::string_view text, const std::string& file) {
  const std::string extension = lower(fs::path(file).extension().string());
  if (extension == ".yaml" || extension == ".yml" || trim(text).starts_with('{')) return true;
  const std::vector<std::string_view> lines = split_lines(text.substr(0, 64 * k_kilobyte));
  return std::ranges::any_of(lines, [](std::string_view line) {
    const Strings words = split_words(lower(line.substr(0, line.find(':'))), " \t-");
    return contains(line, ":") && words.size() == 1 && has(Strings{"cases", "moves", "inputs"}, words[0]);
  });
}

/// Lines may end in CR alone. Where others end in LF, a CR is a terminal's, and goes back over its line.
std::string with_line_feeds(std::string text) {
  if (!contains(trim_end(text), "\n")) std::ranges::replace(text, '\r', '\n');
  return text;
}

/// Whether `word` is several moves, a digit each. With no column 0, "04" is column 4.
bool is_run_of_moves(const std::string& word, const reference::Session& game) {
  const int first = game.rules().first_column;
  const bool is_padded = word.size() == 2 && word[0] == '0' && first > 0;
  return game.board().columns() + first <= 10 && std::ranges::all_of(word, is_digit) && !is_padded;
}

/// Text copied from a forum or a chat comes between two lines of backticks. Line numbers are kept.
std::string without_fence(std::string text) {
  const std::string_view body = trim(text);
  if (!body.starts_with("```") || !body.ends_with("\n```")) return text;
  text.erase(text.rfind("```"));
  const std::size_t opening = text.find("```");
  return text.erase(opening, text.find('\n', opening) - opening);
}

/// The case, with its result worked out from its moves alone.
Case parse_distrusting(const YamlNode& node, const Spec& spec,
                       const std::function<void(const std::string&)>& warn) {
  YamlNode bare = node;
  std::erase_if(bare.children, [](const YamlNode& member) { return canonical_key(member.key) == "expect"; });
  Case parsed = parse_case(bare, spec, true);
  const YamlNode* stored = node.find("expect");
  if (stored != nullptr && canonical_key(stored->value) != canonical_key(name_of(parsed.result))) {
    warn(fmt::format("{}: the stored result is {}, but the moves give '{}'", stored->place(),
                     quote(stored->value), name_of(parsed.result)));
  }
  return parsed;
}

}  // namespace

GameReader::GameReader(const std::string& lab) : override_(lab) {
  if (!lab.empty()) labs_[lab] = std::make_shared<const Spec>(load_game_lab(lab));
}

std::shared_ptr<const Spec> GameReader::lab_named(const std::string& name, const std::string& file) {
  if (!override_.empty()) return labs_.at(override_);
  std::string key = name.empty() ? built_in_lab_names().front() : lower(name);
  if (!has(built_in_lab_names(), key)) {
    key = (fs::path(file).parent_path() / name).string();
    std::error_code error;
    if (!fs::is_regular_file(key, error)) {
      throw InputError(fmt::format("{}: {}\nIf it is your own lab, give its spec file with --lab.", file,
                                   unknown_name("lab", name, built_in_lab_names())));
    }
  }
  if (!labs_.contains(key)) labs_[key] = std::make_shared<const Spec>(load_game_lab(key));
  return labs_.at(key);
}

std::string GameReader::lab_argument(const Game& game) const {
  return std::ranges::find_if(labs_, [&](const auto& lab) { return lab.second == game.spec; })->first;
}

Labs GameReader::candidate_labs() {
  if (!override_.empty()) return {labs_.at(override_)};
  Labs labs;
  for (const std::string& name : built_in_lab_names()) labs.push_back(lab_named(name, ""));
  return labs;
}

std::vector<GameEntry> GameReader::read(const std::string& path) {
  const std::string file = path == "-" ? "stdin" : path;
  return read_text(decode_file(read_file(path == "-" ? "/dev/stdin" : path, k_replay_size_limit), file).text,
                   file);
}

std::vector<GameEntry> GameReader::read_text(const std::string& pasted, const std::string& file) {
  const std::string text = without_fence(with_line_feeds(pasted));
  if (trim(text).empty()) throw InputError(file + ": the file is empty");

  std::vector<GameEntry> entries;
  if (const auto screen = asciicast_output(text, file)) {
    entries = read_transcript(*screen, candidate_labs(), file + " (as played)");
    if (entries.empty()) {
      throw InputError(
          file +
          ": no lab's prompts are in this asciicast; if it is your own lab, give its spec file with --lab");
    }
  } else if (auto listed = read_json_games(text, file,
                                           [&](const std::string& name) { return lab_named(name, file); })) {
    entries = std::move(*listed);
  } else if (looks_like_cases(text, file)) {
    entries = read_cases(text, file);
  } else {
    entries = read_transcript(text, candidate_labs(), file);
    if (entries.empty()) entries = read_input_lines(text, file);
  }
  if (std::ranges::none_of(entries, &GameEntry::has_game))
    throw InputError(file + ": there is no game to replay here");
  return entries;
}

std::vector<GameEntry> GameReader::read_cases(const std::string& text, const std::string& file) {
  const auto document = std::make_shared<const YamlNode>(parse_yaml(text, file));
  const YamlNode* lab = document->is_map() ? document->find("lab") : nullptr;
  const auto spec = lab_named(lab != nullptr ? std::string(trim(lab->text())) : "", file);

  std::vector<GameEntry> entries;
  for (const YamlNode* node : case_nodes(*document)) {
    const YamlNode* name = node->is_map() ? node->find("name") : nullptr;
    entries.push_back(
        {name != nullptr ? visible_line(trim(name->value)) : fmt::format("case {}", entries.size() + 1),
         [document, node, spec, warn = on_wrong_result] {
           const Case read = warn ? parse_distrusting(*node, *spec, warn) : parse_case(*node, *spec, true);
           return Game{spec, read.name, read.players, read.inputs};
         }});
  }
  return entries;
}

std::vector<GameEntry> GameReader::read_input_lines(const std::string& text, const std::string& file) {
  const std::vector<std::string_view> lines = split_lines(trim_end(text));
  if (std::ranges::none_of(lines, [](auto line) { return reference::parse_integer(line).has_value(); })) {
    throw InputError(
        file +
        ": this is not a recording, a report, an asciicast, a file of input lines or a lab's transcript\n"
        "If it is a transcript of your own lab, give its spec file with --lab.");
  }
  const auto spec = lab_named("", file);
  reference::Session session(spec->lab);
  try {
    int number = 0;
    for (const std::string_view line : lines)
      type_checked(session, std::string(line), fmt::format("{}:{}", file, ++number));
  } catch (const InputError& error) {
    if (!override_.empty()) throw;
    throw InputError(fmt::format("{}\nThe lines were read as input for {}; --lab names another lab.",
                                 error.what(), spec->name));
  }
  return {
      {"input lines", [game = Game{.spec = spec, .inputs = session.transcript().inputs}] { return game; }}};
}

Game GameReader::read_moves(std::optional<long long> rows, std::optional<long long> columns,
                            const std::string& moves) {
  const auto spec = lab_named("", "");
  reference::Session session(spec->lab);
  if (const auto& fixed = spec->lab.rules.fixed_size) {
    if (rows.value_or(fixed->rows) != fixed->rows || columns.value_or(fixed->columns) != fixed->columns) {
      throw InputError(
          fmt::format("this lab's board always has {} rows and {} columns", fixed->rows, fixed->columns));
    }
  } else if (!rows || !columns) {
    throw InputError("--moves needs the board's size: add --rows and --columns");
  }
  const auto side = [](std::optional<long long> given) {
    return static_cast<int>(std::clamp<long long>(given.value_or(0), INT_MIN, INT_MAX));
  };
  while (session.stage() < reference::Stage::move) {
    const reference::Question* asked = session.question();
    const char* option = asked == nullptr                             ? "--rows and --columns"
                         : asked->subject == reference::Subject::rows ? "--rows"
                                                                      : "--columns";
    type_checked(session, usual_line(session, {side(rows), side(columns)}), option, true);
  }
  Strings words = split_words(moves, " \t\r\n,;[]");
  if (words.size() == 1 && is_run_of_moves(words[0], session)) {
    const std::string digits = std::exchange(words, {})[0];
    for (const char digit : digits) words.emplace_back(1, digit);
  }
  for (const std::string& word : words) {
    if (word.size() > 2 && word[0] == '0')
      throw InputError("--moves: put commas between the moves in " + quote(word));
    type_checked(session, word, "--moves", true);
  }
  return {.spec = spec, .inputs = session.transcript().inputs};
}

const GameEntry& choose_game(const std::vector<GameEntry>& entries, const std::string& choice,
                             const std::string& file) {
  if (choice.empty()) return *std::ranges::find_if(entries, &GameEntry::has_game);
  Strings names;
  for (const GameEntry& entry : entries) {
    if (lower(entry.name) == lower(choice)) return entry;
    names.push_back(entry.name);
  }
  const auto count = static_cast<long long>(entries.size());
  const auto number = to_integer(choice);
  if (number && *number >= 1 && *number <= count) return entries[*number - 1];
  const auto close = number ? std::nullopt : nearest(choice, names);
  throw InputError(fmt::format("{}: there is no game {} among its {}; {}", file, quote(choice),
                               count_of(count, "game"),
                               close ? "did you mean '" + *close + "'?" : "--list shows them"));
}

}  // namespace fourcheck
