#pragma once

#include "model/platform.hpp"
#include "web/message.hpp"

namespace fourcheck::web {

class PyodideProgram;

/// Runs Python programs in the worker's Pyodide, with the helpers that Linux uses. Whatever a browser cannot
/// run is a GraderError whose message is for the student, and never the program's fault.
class PyodidePlatform : public Platform {
 public:
  /// `python` is its name and version.
  PyodidePlatform(AskWorker ask, std::string python);

  std::string toolchain(const std::string& language) const override;
  /// The worker holds one program, so what was built before must no longer be run.
  std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const override;
  std::unique_ptr<Workshop> workshop(const Source& source, const BuildOptions& options) const override;
  Strings protections() const override { return {"browser"}; }
  std::string sha256(std::string_view bytes) const override;
  void for_each(std::size_t count, const Work& work) const override;
  int workers() const override { return 1; }
  /// It runs slow, as the programs do.
  double now() const override;

  /// Builds of the same source share their work, and what they learnt of its hangs, until this is called.
  void forget_program() { last_.reset(); }
  /// Is told of each run as it ends.
  std::function<void(Task)> on_run = [](Task) {};

 private:
  AskWorker ask_;
  std::string python_;
  mutable std::shared_ptr<PyodideProgram> last_;
};

}  // namespace fourcheck::web
