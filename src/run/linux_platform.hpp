#pragma once

#include "run/program.hpp"

namespace fourcheck {

class LinuxBuilt : public Built {
 public:
  LinuxBuilt(Program program, Source source) : program_(std::move(program)), source_(std::move(source)) {}

  const Program& facts() const override { return program_; }
  Outcome run_fresh(Task task, const Job& job) const override;
  std::unique_ptr<Runner> runner(Task task, Pace& pace) const override;
  std::unique_ptr<Built> caller(const std::vector<FunctionContract>& contracts,
                                const BuildOptions& options) const override;
  std::unique_ptr<Built> traced(const BuildOptions& options) const override;

 private:
  Program program_;
  Source source_;
};

/// Runs programs as processes in `sandbox`, at most `jobs` at a time. If any is to be built, `work_folder`
/// must have been called before the first `for_each`.
class LinuxPlatform : public Platform {
 public:
  explicit LinuxPlatform(Sandbox sandbox = {}, int jobs = available_cores())
      : sandbox_(sandbox), jobs_(jobs) {}

  const Sandbox& sandbox() const { return sandbox_; }
  std::string toolchain(const std::string& language) const override;
  std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const override;
  std::unique_ptr<Workshop> workshop(const Source& source, const BuildOptions& options) const override;
  Strings protections() const override;
  std::string remembered(std::string_view key, const std::function<std::string()>& make) const override;
  std::string sha256(std::string_view bytes) const override;
  void for_each(std::size_t count, const Work& work) const override;
  int workers() const override;
  double now() const override;

 private:
  Sandbox sandbox_;
  int jobs_;
};

}  // namespace fourcheck
