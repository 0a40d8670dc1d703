#pragma once

#include <fmt/format.h>

#include "grading/grader.hpp"
#include "lab/catalog.hpp"

namespace fourcheck {

/// What a fake console program has of the world.
struct Terminal {
  struct Stopped {};

  const Job& job;
  Outcome outcome{};
  std::size_t taken = 0;

  template <typename... Values>
  void say(fmt::format_string<Values...> text, Values&&... values) {
    outcome.output += fmt::format(text, std::forward<Values>(values)...);
  }
  /// Empty at the end of the input.
  std::string ask(std::string_view prompt = "");
  double number(std::string_view prompt = "") { return std::strtod(ask(prompt).c_str(), nullptr); }
  [[noreturn]] void crash(int line);
  [[noreturn]] void hang();
};

struct ConsoleProgram {
  std::string source;  ///< Only its literals matter.
  std::function<void(Terminal&)> run;
};

/// A program whose source is its own C++, with a Terminal `t`.
#define CONSOLE_PROGRAM(...)                                         \
  ConsoleProgram {                                                   \
#__VA_ARGS__, [=]([[maybe_unused]] Terminal & t) { __VA_ARGS__ } \
  }

/// A machine with one worker, and a console lab whose `solution` is a ConsoleProgram.
class ConsolePlatform : public Platform {
 public:
  /// `spec` is the text of the lab's spec, without its `solution`.
  ConsolePlatform(const std::string& spec, const ConsoleProgram& solution);

  const Grader& grader();
  Report grade(const ConsoleProgram& program);

  std::string toolchain(const std::string& language) const override { return language; }
  std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const override;
  std::unique_ptr<Workshop> workshop(const Source& source, const BuildOptions& options) const override;
  Strings protections() const override { return {}; }
  std::string sha256(std::string_view bytes) const override { return std::to_string(bytes.size()); }
  void for_each(std::size_t count, const Work& work) const override {
    for (std::size_t item = 0; item < count; ++item) work(item, 0);
  }
  int workers() const override { return 1; }
  double now() const override { return 0; }

  GradingOptions options;
  Spec spec;

 private:
  std::string file_for(const ConsoleProgram& program);

  std::map<std::string, std::function<void(Terminal&)>> programs_;
  std::optional<Grader> grader_;
};

/// The lab in `files["spec.yaml"]`.
Spec lab_among(const Files& files);

}  // namespace fourcheck
