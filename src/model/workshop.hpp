#pragma once

#include "model/runner.hpp"
#include "model/source.hpp"
#include "model/syntax.hpp"

namespace fourcheck {

struct Spelling;

/// Compiles and plays many drafts of one submission, as cheaply as its language allows. Drafts are student
/// code, and get the same sandbox. What they do here only screens them: it is never a grade.
///
/// `run` plays the draft that was loaded last, each job from a clean start. A draft that runs away soon gets
/// a breach; after any breach, the remaining jobs may be dropped.
class Workshop : public Runner {
 public:
  /// The compiler's first complaint, if it has one. Throws OutOfTime.
  virtual std::optional<Fault> load(const Source& draft) = 0;
  /// Of a draft that compiles. Empty if the language's parser is not installed. Throws OutOfTime.
  virtual SyntaxTrees parse(const Source& draft) = 0;
  virtual const Spelling& spelling() const = 0;
};

}  // namespace fourcheck
