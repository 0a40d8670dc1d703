#include "console_platform.hpp"

#include "model/workshop.hpp"

namespace fourcheck {
namespace {

class ConsoleBuild : public Built {
 public:
  explicit ConsoleBuild(std::function<void(Terminal&)> program) : program_(std::move(program)) {}

  const BuildFacts& facts() const override { return facts_; }
  Outcome run_fresh(Task /*task*/, const Job& job) const override {
    Terminal terminal{job};
    try {
      program_(terminal);
    } catch (const Terminal::Stopped&) {
      return terminal.outcome;
    }
    return terminal.outcome;
  }
  std::unique_ptr<Runner> runner(Task /*task*/, Pace& /*pace*/) const override {
    return std::make_unique<Repeater>(*this);
  }
  std::unique_ptr<Built> caller(const std::vector<FunctionContract>& /*contracts*/,
                                const BuildOptions& /*options*/) const override {
    return nullptr;
  }
  std::unique_ptr<Built> traced(const BuildOptions& /*options*/) const override { return nullptr; }

 private:
  struct Repeater : Runner {
    explicit Repeater(const Built& program) : program(program) {}
    void run(std::span<const Job> jobs, const Take& take) override {
      for (std::size_t i = 0; i < jobs.size() && take(i, program.run_fresh(Task::play, jobs[i]));) ++i;
    }
    const Built& program;
  };

  std::function<void(Terminal&)> program_;
  BuildFacts facts_;
};

struct FilesInMemory : LabFiles {
  explicit FilesInMemory(const Files& files) : files(files) {}

  bool has_spec(const fs::path& path) const override { return files.contains(path.string()); }
  std::optional<YamlNode> spec(const fs::path& path) const override {
    return parse_yaml(files.at(path.string()), path.string());
  }
  std::optional<Files> contents(const fs::path& path) const override {
    return has_spec(path) ? std::optional(Files{{path.filename().string(), files.at(path.string())}})
                          : std::nullopt;
  }

  const Files& files;
};

}  // namespace

std::string Terminal::ask(std::string_view prompt) {
  outcome.output += prompt;
  const std::size_t end = job.input.find('\n', taken);
  if (end != std::string::npos) {
    outcome.reads.push_back(outcome.output.size());
    const std::size_t begin = std::exchange(taken, end + 1);
    return job.input.substr(begin, end - begin);
  }
  outcome.wanted_more_input = !job.input.ends_with(k_end_of_input) &&
                              outcome.output.size() > (outcome.reads.empty() ? 0 : outcome.reads.back());
  if (outcome.wanted_more_input) throw Stopped();
  outcome.saw_end_of_input = true;
  return "";
}

void Terminal::crash(int line) {
  outcome.fault = {.file = "lab.cpp", .line = line, .message = "Oops"};
  throw Stopped();
}

void Terminal::hang() {
  outcome.exit = {.breach = Breach::cpu, .signal = 9};
  throw Stopped();
}

Spec lab_among(const Files& files) {
  return resolve_lab("spec.yaml", FilesInMemory(files), {});
}

ConsolePlatform::ConsolePlatform(const std::string& spec, const ConsoleProgram& solution) {
  this->spec = lab_among({{"spec.yaml", "solution: lab.cpp\n" + spec}, {"lab.cpp", file_for(solution)}});
}

std::string ConsolePlatform::file_for(const ConsoleProgram& program) {
  std::string text =
      fmt::format("int main() {{ {} }}{}", program.source, std::string(programs_.size() + 1, '\n'));
  programs_[text] = program.run;
  return text;
}

const Grader& ConsolePlatform::grader() {
  return grader_ ? *grader_ : grader_.emplace(*this, spec, options);
}

Report ConsolePlatform::grade(const ConsoleProgram& program) {
  return grader().grade({.files = {{"lab.cpp", file_for(program)}}});
}

std::unique_ptr<Built> ConsolePlatform::build(const Source& source, const BuildOptions& /*options*/) const {
  return std::make_unique<ConsoleBuild>(programs_.at(source.files.at(source.entry)));
}

std::unique_ptr<Workshop> ConsolePlatform::workshop(const Source& /*source*/,
                                                    const BuildOptions& /*options*/) const {
  return nullptr;
}

}  // namespace fourcheck
