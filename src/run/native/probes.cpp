#include "run/native/probes.hpp"

#include <fmt/format.h>

#include <array>

#include "model/trace.hpp"
#include "run/native/code_map.hpp"
#include "util/paths.hpp"

namespace fourcheck {
namespace {

/// A line event within a return statement, after which the function's result is no stray value.
constexpr char k_returning_line = 'V';

/// The strings of a directive, with their escapes undone.
Strings quoted_strings(std::string_view line) {
  Strings strings;
  for (std::size_t at = line.find('"'); at < line.size(); at = line.find('"', at + 1)) {
    std::string& text = strings.emplace_back();
    for (++at; at < line.size() && line[at] != '"'; ++at) {
      if (line[at] == '\\' && at + 3 < line.size() && is_digit(line[at + 1])) {
        text += static_cast<char>((line[at + 1] - '0') * 64 + (line[at + 2] - '0') * 8 + line[at + 3] - '0');
        at += 3;
      } else {
        text += line[line[at] == '\\' && at + 1 < line.size() ? ++at : at];
      }
    }
  }
  return strings;
}

/// A `.file` directive has a name, or a folder and a name. The compiler ran in a folder called "source".
std::string path_in_submission(const Strings& parts) {
  fs::path path;
  for (const std::string& part : parts) {
    if (!part.ends_with("/source")) path /= part;
  }
  return path.lexically_normal().string();
}

int number_in(const Strings& words, std::size_t position) {
  return position < words.size() ? static_cast<int>(to_integer(words[position]).value_or(0)) : 0;
}

class Prober {
 public:
  Prober(std::string_view assembly, const Source& source) : lines_(split_lines(assembly)) {
    for (const auto& [path, bytes] : source.files) maps_.emplace(path, CodeMap(bytes, source.language));
  }

  std::string run() && {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const std::string_view line = trim(lines_[at]);
      if (line.starts_with('.') && line.size() < lines_[at].size()) read_directive(line);
      if (function_ && is_instruction(at)) probe_instruction(at);
      text_.append(lines_[at]) += '\n';
    }
    return text_ + "\t.section .rodata\n" + records_;
  }

 private:
  using OwnFile = std::pair<const std::string, CodeMap>;
  struct Location {
    const OwnFile* file = nullptr;
    CodePlace place{};

    bool operator==(const Location&) const = default;
  };

  void read_directive(std::string_view line) {
    const std::string_view name = line.substr(0, line.find_first_of(" \t"));
    if (name != ".file" && name != ".type" && name != ".size" && name != ".loc") return;
    const Strings words = split_words(line, " \t,");
    if (name == ".file" && words.size() > 2) {
      const auto file = maps_.find(path_in_submission(quoted_strings(line)));
      files_[number_in(words, 1)] = file == maps_.end() ? nullptr : &*file;
    }
    if (name == ".type" && has(words, "@function")) starting_ = words[1];
    if (name == ".size") function_.reset();
    if (name != ".loc") return;
    pending_ = {files_[number_in(words, 1)], {number_in(words, 2), number_in(words, 3)}};
    if (const std::string symbol = std::exchange(starting_, ""); !symbol.empty()) start_function(symbol);
  }

  void start_function(const std::string& symbol) {
    start_ = std::exchange(pending_, {});
    function_ = start_.file != nullptr ? start_.file->second.heading_of(symbol, start_.place) : std::nullopt;
    entry_.reset();
  }

  bool is_instruction(std::size_t at) const {
    return lines_[at].size() > 1 && lines_[at][0] == '\t' && is_letter(lines_[at][1]);
  }

  std::string_view mnemonic(std::size_t at) const {
    return lines_[at].substr(1, lines_[at].find_first_of(" \t", 1) - 1);
  }

  /// Whether the location that starts at this instruction does nothing but go elsewhere.
  bool only_moves_on(std::size_t at) const {
    for (; is_in_location(at); ++at) {
      if (is_instruction(at) && mnemonic(at) != "nop") return mnemonic(at).starts_with("jmp");
    }
    return true;
  }

  /// gcc may give the end of a variable's life to the line that declared it.
  bool only_destroys(std::size_t at) const {
    for (; is_in_location(at); ++at) {
      if (!is_instruction(at) || mnemonic(at).starts_with("lea") || mnemonic(at) == "movq") continue;
      return mnemonic(at).starts_with("call") &&
             (lines_[at].ends_with("D1Ev") || lines_[at].ends_with("D2Ev"));
    }
    return false;
  }

  bool is_in_location(std::size_t at) const {
    return at < lines_.size() && !lines_[at].starts_with("\t.loc");
  }

  /// A compiler gives the jumps that join blocks to some line nearby, and a sanitizer gives its own work to
  /// the function's start.
  bool is_written_code(const Location& location, std::size_t at) const {
    if (location.file == nullptr || location == start_ || only_destroys(at)) return false;
    const CodeMap& map = location.file->second;
    const auto is_within = [&](const char* keyword) { return map.is_within(keyword, location.place); };
    return map.is_statement(location.place) &&
           (!only_moves_on(at) ||
            std::ranges::any_of(std::array{"break", "continue", "return", "goto"}, is_within));
  }

  void probe_instruction(std::size_t at) {
    if (!entry_) {
      entry_ = probes_;
      add_probe(trace_event::k_call, *start_.file, function_->line);
    }
    if (const Location here = std::exchange(pending_, {}); is_written_code(here, at)) {
      const bool returns = here.file->second.returns_a_value(here.place);
      add_probe(returns ? k_returning_line : trace_event::k_line, *here.file,
                here.file->second.sure_line(here.place));
    }
    if (mnemonic(at) == "ret" || mnemonic(at) == "retq") add_probe(trace_event::k_return, *start_.file, 0);
  }

  /// The record is a `struct Probe` of trace.c. The 128 bytes below the stack pointer are the function's.
  void add_probe(char kind, const OwnFile& file, int line) {
    text_ += fmt::format(
        "\tleaq -128(%rsp), %rsp\n\tpushq $.Lfourcheck{}\n\tcall fourcheck_probe\n\tleaq 136(%rsp), %rsp\n",
        probes_);
    records_ +=
        fmt::format("\t.balign 8\n.Lfourcheck{}:\n\t.quad .Lfourcheck{}\n\t.long {}, {}, {}\n\t.asciz \"",
                    probes_++, *entry_, static_cast<int>(kind), line, static_cast<int>(function_->result));
    for (const unsigned char byte : file.first + '\t' + function_->name)
      records_ += fmt::format("\\{:03o}", byte);
    records_ += "\"\n";
  }

  std::vector<std::string_view> lines_;
  std::map<std::string, CodeMap> maps_;
  std::map<int, const OwnFile*> files_;  ///< By the line table's numbers; null for a library's.
  std::string starting_;                 ///< A function's symbol, until its first location comes.
  std::optional<FunctionHeading> function_;
  Location start_;
  Location pending_;  ///< Of the next instruction, if that is its first.
  std::optional<int> entry_;
  int probes_ = 0;
  std::string text_;
  std::string records_;
};

}  // namespace

std::string add_probes(std::string_view assembly, const Source& source) {
  return Prober(assembly, source).run();
}

}  // namespace fourcheck
