#pragma once

#include <vector>

#include "intake/code_file.hpp"
#include "intake/submission.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

/// A submission's code together with what the lab provides, and the programs that they make.
class Codebase {
 public:
  /// Both must outlive it.
  Codebase(const Submission& submission, const Spec& spec);

  /// As handed in, except that a copy of a provided file is marked, and holds what the lab's does.
  const std::vector<CodeFile>& files() const { return files_; }
  /// Whether a file that is not a test, the lab's or the student's, refers to `file`.
  bool is_used(const CodeFile& file) const;
  /// Whether it, or a file that it refers to, defines one of `Spec::called`.
  bool defines_what_is_called(const CodeFile& entry) const;
  /// The whole program whose entry this is.
  Source gather(const CodeFile& entry) const;

 private:
  class Gathering;

  std::vector<CodeFile> provided_beside(const CodeFile& entry) const;
  void gather_data(const fs::path& folder, Source& source) const;

  const Submission& submission_;
  const Spec& spec_;
  std::vector<CodeFile> files_;
  std::vector<CodeFile> provided_;
};

}  // namespace fourcheck
