#include "fake_platform.hpp"

#include <fmt/format.h>

#include "lab/catalog.hpp"
#include "model/workshop.hpp"

namespace fourcheck {
namespace {

class FakeBuilt : public Built {
 public:
  FakeBuilt(const FakePlatform& platform, std::vector<FunctionContract> contracts)
      : platform_(platform), program_(platform.program), contracts_(std::move(contracts)) {}

  const BuildFacts& facts() const override { return platform_.facts; }
  Outcome run_fresh(Task task, const Job& job) const override { return run(task, Speed::fresh, job); }
  std::unique_ptr<Runner> runner(Task task, Pace& pace) const override;
  std::unique_ptr<Built> caller(const std::vector<FunctionContract>& contracts,
                                const BuildOptions& /*options*/) const override {
    return std::make_unique<FakeBuilt>(platform_, contracts);
  }
  std::unique_ptr<Built> traced(const BuildOptions& /*options*/) const override { return nullptr; }

  Outcome run(Task task, Speed speed, const Job& job) const {
    job.deadline.throw_if_passed();
    if (task == Task::play) ++platform_.games[speed];
    Console console(job, task, speed, platform_.clock);
    try {
      task == Task::call ? program_.call(console, contracts_) : program_.play(console);
    } catch (const Console::Ended&) {
      // A limit counts only in a fresh process.
      if (console.outcome.exit.breach != Breach::none && speed != Speed::fresh) return run_fresh(task, job);
    }
    return std::move(console.outcome);
  }

 private:
  const FakePlatform& platform_;
  FakeProgram program_;
  std::vector<FunctionContract> contracts_;
};

class FakeRunner : public Runner {
 public:
  FakeRunner(const FakeBuilt& built, Task task, Pace& pace) : built_(built), task_(task), pace_(pace) {}

  void run(std::span<const Job> jobs, const Take& take) override {
    for (std::size_t i = 0; i < jobs.size() && take(i, built_.run(task_, pace_.speed(), jobs[i]));) ++i;
  }

 private:
  const FakeBuilt& built_;
  Task task_;
  Pace& pace_;
};

std::unique_ptr<Runner> FakeBuilt::runner(Task task, Pace& pace) const {
  return std::make_unique<FakeRunner>(*this, task, pace);
}

struct OneSpec : LabFiles {
  explicit OneSpec(std::string_view text) : text(text) {}
  std::optional<YamlNode> spec(const fs::path& path) const override { return parse_yaml(text, path); }

  std::string_view text;
};

}  // namespace

FakePlatform::FakePlatform(std::string_view lab)
    : spec(resolve_lab("lab.yaml", OneSpec(lab))),
      options{.cases = resolve_cases(spec), .quick = true},
      program{spec.lab} {}

Graded FakePlatform::examine(const Deadline& latest) const {
  const std::string& file = spec.language("python")->files.at(0);
  return Grader(*this, spec, options).examine({.id = "student", .files = {{file, "main()\n"}}}, latest);
}

std::unique_ptr<Built> FakePlatform::build(const Source& /*source*/, const BuildOptions& options) const {
  if (on_build) on_build(options);
  return std::make_unique<FakeBuilt>(*this, std::vector<FunctionContract>{});
}

std::unique_ptr<Workshop> FakePlatform::workshop(const Source& /*source*/,
                                                 const BuildOptions& /*options*/) const {
  throw std::logic_error("a fake program has no source to edit");
}

std::string FakePlatform::sha256(std::string_view bytes) const {
  return fmt::format("{:064x}", std::hash<std::string_view>()(bytes));
}

void FakePlatform::for_each(std::size_t count, const Work& work) const {
  for (std::size_t item = 0; item < count; ++item) work(item, 0);
}

}  // namespace fourcheck
