#pragma once

#include "model/platform.hpp"
#include "util/charset.hpp"

// Putting a failed compile into words. `toolchain` is a name and a version.
namespace fourcheck {

/// The first thing that a compiler objected to.
struct Complaint {
  std::string file;
  int line = 0;        ///< 0 if it names no place in the submission.
  std::string text{};  ///< The compiler's own words; empty if it names no file of the submission.
  std::string code{};  ///< That line of the file.
  std::string log;

  Fault with_cause(std::string cause) const {
    return {.file = file, .line = line, .message = std::move(cause)};
  }
};

using WhyItStopped = decltype(BuildFacts::why_it_stopped);

/// From the log's first "file:line: ... error".
Complaint first_complaint(const std::string& log, const Source& source);
/// `cause` is in whole sentences, where more is known than the compiler's words say.
CompileError compile_error(const Complaint& complaint, const std::optional<Fault>& cause,
                           const std::string& toolchain, Breach compilers_breach);
/// Throws a CompileError that names the encoding if one of `files` is saved in `refused`.
void refuse_encoding(const Files& files, const std::string& toolchain, Charset refused);
/// The cause of not starting, for a program that uses `what`, such as "the header conio.h".
std::string only_for_windows(std::string_view what);

}  // namespace fourcheck
