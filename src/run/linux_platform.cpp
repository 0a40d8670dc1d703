#include "run/linux_platform.hpp"

#include <fmt/format.h>

#include <chrono>

#include "os/digest.hpp"
#include "os/parallel.hpp"
#include "run/language.hpp"
#include "run/runner.hpp"
#include "sandbox/probe.hpp"

namespace fourcheck {

Outcome LinuxBuilt::run_fresh(Task task, const Job& job) const {
  return fourcheck::run_fresh(program_, task, job);
}

std::unique_ptr<Runner> LinuxBuilt::runner(Task task, Pace& pace) const {
  return make_runner(program_, task, pace);
}

std::unique_ptr<Built> LinuxBuilt::caller(const std::vector<FunctionContract>& contracts,
                                          const BuildOptions& options) const {
  return std::make_unique<LinuxBuilt>(build_caller(program_, source_, contracts, options), source_);
}

std::unique_ptr<Built> LinuxBuilt::traced(const BuildOptions& options) const {
  std::optional<Program> program = build_traced(program_, source_, options);
  return program ? std::make_unique<LinuxBuilt>(std::move(*program), source_) : nullptr;
}

std::string LinuxPlatform::toolchain(const std::string& language) const {
  return toolchain_for(language, sandbox_).version;
}

std::unique_ptr<Built> LinuxPlatform::build(const Source& source, const BuildOptions& options) const {
  return std::make_unique<LinuxBuilt>(build_program(source, sandbox_, options), source);
}

std::unique_ptr<Workshop> LinuxPlatform::workshop(const Source& source, const BuildOptions& options) const {
  return open_workshop(source, sandbox_, options);
}

Strings LinuxPlatform::protections() const {
  return protections_of(sandbox_);
}

std::string LinuxPlatform::remembered(std::string_view key, const std::function<std::string()>& make) const {
  const fs::path build = own_executable();
  std::error_code error;
  const std::string identity = fmt::format("{} {} {}", build.string(), fs::file_size(build, error),
                                           fs::last_write_time(build, error).time_since_epoch().count());
  if (error) return make();
  return cached_files(Digest().add("build", identity).add("key", key).hex(),
                      [&] {
                        return Files{{"", make()}};
                      })
      .at("");
}

std::string LinuxPlatform::sha256(std::string_view bytes) const {
  return fourcheck::sha256(bytes);
}

void LinuxPlatform::for_each(std::size_t count, const Work& work) const {
  parallel_for(count, jobs_, work);
}

int LinuxPlatform::workers() const {
  return share_of(jobs_);
}

double LinuxPlatform::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace fourcheck
