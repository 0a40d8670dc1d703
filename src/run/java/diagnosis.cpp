// Why a Java program does not compile here, or does not start.
#include <fmt/format.h>

#include "run/java/java.hpp"

namespace fourcheck {
namespace {

/// The line that javac objects to, without its comments and literals.
struct RefusedLine {
  const Complaint& complaint;
  std::string code;
  Strings words;
  Declarations file;

  /// The code after the first `word`, if it has that word.
  std::optional<std::string_view> after(const std::string& word) const {
    if (!has(words, word)) return std::nullopt;
    return trim(std::string_view(code).substr(code.find(word) + word.size()));
  }
  /// Whether `word` is followed by just `count` names and then by one of `ends`.
  bool has_names_after(const std::string& word, std::size_t count, const char* ends) const {
    const std::string_view rest = after(word).value_or("");
    const auto end = rest.find_first_of(ends);
    return end != std::string_view::npos && split_words(rest.substr(0, end)).size() == count;
  }
};

/// Syntax that an older javac takes for a mistake.
struct NewSyntax {
  int version;
  const char* name;
  bool (*is_on)(const RefusedLine&);
};

constexpr auto k_new_syntax = std::to_array<NewSyntax>({
    {14, "a `case` with an arrow",
     [](const RefusedLine& line) {
       const std::string_view label = line.after("case").value_or(line.after("default").value_or(""));
       return label.find("->") < label.find(':');
     }},
    {14, "`switch` as an expression",
     [](const RefusedLine& line) {
       return contains(line.code, "= switch") || contains(line.code, "return switch");
     }},
    {15, "a text block",
     [](const RefusedLine& line) { return trim(line.complaint.code).ends_with(R"(""")"); }},
    {16, "a record",
     [](const RefusedLine& line) {
       return line.has_names_after("record", 1, "(=;.,)") && contains(line.code, "{");
     }},
    {16, "`instanceof` with a variable",
     [](const RefusedLine& line) { return line.has_names_after("instanceof", 2, ")&|;?<"); }},
    {17, "a sealed class",
     [](const RefusedLine& line) {
       return contains(line.code, "sealed class") || contains(line.code, "sealed interface");
     }},
    {25, "`import module`",
     [](const RefusedLine& line) { return trim(line.code).starts_with("import module "); }},
    {25, "the class `IO`",
     [](const RefusedLine& line) {
       return contains(line.complaint.log, "variable IO\n") &&
              (contains(line.code, "IO.print") || contains(line.code, "IO.readln"));
     }},
    {25, "code outside any class",
     [](const RefusedLine& line) {
       return line.file.has_main_outside_classes && (line.complaint.text.starts_with("class, interface") ||
                                                     contains(line.complaint.text, "preview"));
     }},
});

std::string why_refused(const RefusedLine& line, const Toolchain& toolchain) {
  const std::string& text = line.complaint.text;
  // Elsewhere, javac says this of any misspelt name before two dots, such as system.out.println.
  if (has(line.words, "import") && text.starts_with("package ") && text.ends_with(" does not exist")) {
    return fmt::format(
        "The package {} is missing: it is not part of this Java, and was not found beside the program.",
        visible_line(split_words(text).at(1), 80));
  }
  const auto version = to_integer(split_words(toolchain.version, " .-+").at(1));
  for (const NewSyntax& syntax : k_new_syntax) {
    if (version && *version < syntax.version && syntax.is_on(line))
      return fmt::format("It uses {}, which is newer and needs Java {} or later.", syntax.name,
                         syntax.version);
  }
  if (const auto at = text.find(" a preview feature"); at != std::string::npos)
    return fmt::format("It uses newer syntax: in this Java, {} only a preview feature.",
                       visible_line(text.substr(0, at)));
  return "";
}

}  // namespace

std::optional<Fault> diagnose_java(const Complaint& complaint, const Source& source,
                                   const Toolchain& toolchain) {
  if (complaint.text.empty()) return std::nullopt;
  const std::string code = bare_code(complaint.code, "java");
  const std::string cause = why_refused(
      {complaint, code, identifiers_in(code), read_declarations(source.files.at(complaint.file))}, toolchain);
  if (cause.empty()) return std::nullopt;
  return complaint.with_cause(cause);
}

WhyItStopped explain_java_start(const Source& source, const std::string& main_class) {
  const std::string name = main_class.substr(main_class.rfind('.') + 1);
  const Fault no_main{
      .file = source.main_file,
      .line = line_of_class(source.files.at(source.main_file), name),
      .message = fmt::format("The class {} has no main method that Java can start. Declare it as "
                             "`public static void main(String[] args)`.",
                             visible_line(name, 80))};
  return [no_main](const Outcome& outcome) -> std::optional<Fault> {
    // Submission.java's words.
    if (outcome.fault && outcome.fault->line == 0 && outcome.fault->message.ends_with(" has no main method"))
      return no_main;
    return std::nullopt;
  };
}

}  // namespace fourcheck
