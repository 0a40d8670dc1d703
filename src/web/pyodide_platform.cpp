#include "web/pyodide_platform.hpp"

#include <fmt/format.h>

#include <chrono>

#include "hosting/protocol.hpp"
#include "hosting/warm_runner.hpp"
#include "lab/languages.hpp"
#include "model/workshop.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "web/pyodide_program.hpp"

namespace fourcheck::web {
namespace {

/// A lab's time for a whole check is meant for Linux on several processors.
constexpr double k_slowness = 4;

/// Each batch gets a process of its own.
class BatchHost : public WarmHost {
 public:
  BatchHost(const PyodideProgram& program, Task task) : program_(program), task_(task) {}

  bool is_willing() const override { return true; }
  /// A program that can open files does not share a process.
  bool scratch_is_changed() const override { return false; }
  std::size_t run(std::span<const Job> jobs, std::vector<Outcome>& outcomes) override {
    const std::span<const Job> batch = first_batch(jobs);
    ReplyReader replies;
    replies.feed(program_.serve(task_, batch));
    replies.next();  // Its greeting.
    for (const Job& job : batch) {
      std::optional<Outcome> reply = replies.next();
      if (!reply || !is_sound(*reply, job)) break;
      outcomes.push_back(std::move(*reply));
    }
    return batch.size();
  }

 private:
  const PyodideProgram& program_;
  Task task_;
};

class PyodideBuilt : public Built {
 public:
  PyodideBuilt(std::shared_ptr<PyodideProgram> program, const PyodidePlatform& platform)
      : program_(std::move(program)), platform_(platform) {}

  const BuildFacts& facts() const override { return program_->facts(); }
  Outcome run_fresh(Task task, const Job& job) const override {
    job.deadline.throw_if_passed();
    Outcome outcome = program_->run_fresh(task, job);
    platform_.on_run(task);
    return outcome;
  }
  std::unique_ptr<Runner> runner(Task task, Pace& pace) const override {
    return make_warm_runner(
        {[this, task](Speed, const Job&) { return std::make_unique<BatchHost>(*program_, task); },
         [this, task](const Job& job, Outcome& outcome) {
           program_->finish(job, outcome);
           platform_.on_run(task);
         },
         [this, task](const Job& job) { return run_fresh(task, job); }},
        task, pace);
  }
  std::unique_ptr<Built> caller(const std::vector<FunctionContract>& /*contracts*/,
                                const BuildOptions& options) const override {
    return traced(options);
  }
  std::unique_ptr<Built> traced(const BuildOptions& /*options*/) const override {
    return std::make_unique<PyodideBuilt>(program_, platform_);
  }

 private:
  std::shared_ptr<PyodideProgram> program_;
  const PyodidePlatform& platform_;
};

}  // namespace

PyodidePlatform::PyodidePlatform(AskWorker ask, std::string python)
    : ask_(std::move(ask)), python_(std::move(python)) {
  Message helpers{{{"ask", "install"}}};
  for (const EmbeddedFile& file : embedded_files_under("src/run/python/"))
    helpers.files.emplace(file.path, file.bytes);
  ask_(helpers);
}

std::string PyodidePlatform::toolchain(const std::string& language) const {
  if (language != "python")
    throw GraderError(
        fmt::format("This is a {} program, and this page runs only Python.", language_info(language).title));
  return python_;
}

std::unique_ptr<Built> PyodidePlatform::build(const Source& source, const BuildOptions& options) const {
  if (!last_ || !last_->is_built_from(source)) {
    last_.reset();
    last_ = std::make_shared<PyodideProgram>(ask_, toolchain(source.language), source, options);
  }
  return std::make_unique<PyodideBuilt>(last_, *this);
}

std::unique_ptr<Workshop> PyodidePlatform::workshop(const Source& /*source*/,
                                                    const BuildOptions& /*options*/) const {
  throw GraderError("a browser tries no repairs");
}

std::string PyodidePlatform::sha256(std::string_view bytes) const {
  return python_digest(ask_, bytes);
}

void PyodidePlatform::for_each(std::size_t count, const Work& work) const {
  for (std::size_t item = 0; item < count; ++item) work(item, 0);
}

double PyodidePlatform::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count() /
         k_slowness;
}

}  // namespace fourcheck::web
