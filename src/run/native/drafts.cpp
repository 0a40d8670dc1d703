// The workshop of C and C++: each draft is a program of its own, and is its own fork server.
#include "hosting/screen_clearing.hpp"
#include "run/host.hpp"
#include "run/native/draft_compiler.hpp"
#include "run/native/libclang.hpp"
#include "run/native/native.hpp"

namespace fourcheck {
namespace {

Fault why_it_does_not_compile(const Compiled& compiled, const Source& draft, const Toolchain& toolchain) {
  const Complaint complaint = first_complaint(compiled.log(), draft);
  if (!complaint.text.empty()) return complaint.with_cause(visible_line(complaint.text));
  return diagnose_native(complaint, draft, toolchain).value_or(complaint.with_cause("It does not compile."));
}

class NativeWorkshop : public Workshop {
 public:
  NativeWorkshop(const Source& source, const Toolchain& toolchain, const BuildOptions& options)
      : toolchain_(toolchain), compiler_(DraftCompiler::shared(source, toolchain, options)) {}

  std::optional<Fault> load(const Source& draft) override {
    host_.reset();
    program_.reset();
    const Compiled compiled = compiler_->compile(draft, toolchain_.deadline);
    if (!compiled.run.exit.succeeded()) return why_it_does_not_compile(compiled, draft, toolchain_);
    program_ = assemble_native(draft, toolchain_, compiled.files);
    return std::nullopt;
  }

  SyntaxTrees parse(const Source& draft) override {
    return parse_with_libclang(draft, toolchain_, compiler_->standard());
  }

  const Spelling& spelling() const override {
    return toolchain_.info->id == "c" ? k_c_spelling : k_cpp_spelling;
  }

  /// One at a time: most drafts fail their first game, and any game may be the one that runs away.
  void run(std::span<const Job> jobs, const Take& take) override {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      Outcome outcome = play(jobs[i]);
      const bool was_stopped = outcome.exit.breach != Breach::none;
      if (!take(i, std::move(outcome)) || was_stopped) return;
    }
  }

 private:
  Outcome play(const Job& job) {
    if (!host_) host_ = std::make_unique<Host>(program_.value(), Task::draft, Speed::forked, job);
    std::vector<Outcome> replies;
    if (host_->is_willing()) host_->run({&job, 1}, replies);
    job.deadline.throw_if_passed();
    toolchain_.deadline.throw_if_passed();
    if (replies.empty() || host_->scratch_is_changed()) host_.reset();
    if (replies.empty()) return {.exit = {Breach::cpu}};
    clamp_reads(replies[0], job.input);
    drop_screen_clearing(replies[0]);
    program_->finish(replies[0]);
    return std::move(replies[0]);
  }

  Toolchain toolchain_;
  std::shared_ptr<const DraftCompiler> compiler_;
  std::optional<Program> program_;
  std::unique_ptr<Host> host_;
};

}  // namespace

std::unique_ptr<Workshop> open_native_workshop(const Source& source, const Toolchain& toolchain,
                                               const BuildOptions& options) {
  return std::make_unique<NativeWorkshop>(source, toolchain, options);
}

}  // namespace fourcheck
