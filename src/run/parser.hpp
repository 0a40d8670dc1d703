#pragma once

#include "model/syntax.hpp"
#include "run/host.hpp"

// What a language provides for `parse_programs`.
namespace fourcheck {

/// Parses one program after another. One thread uses it at a time.
class Parser {
 public:
  virtual ~Parser() = default;
  /// Whether its host starts on this machine.
  virtual bool works() = 0;
  /// No trees if the program does not parse, or is too much for the parser.
  virtual SyntaxTrees parse(const Source& source) = 0;
};

/// Holds what a language's parsers share, and must outlive them. Safe to call from any thread.
using ParserMaker = std::function<std::unique_ptr<Parser>()>;

/// The processor time that is ample for parsing `source`.
double seconds_to_parse(const Source& source);

/// A host that keeps nothing between requests, so that it can be replaced whenever one defeats it.
class ParserHost {
 public:
  ParserHost(Program program, std::size_t memory_bytes, Deadline deadline = {});

  /// Whether it runs, now or already.
  bool start();
  /// The reply's output; nothing if the host is late or dies. Throws OutOfTime.
  std::optional<std::string> ask(std::string request, double seconds);

 private:
  Program program_;
  Job job_;
  std::optional<Host> host_;
  bool is_used_ = false;
};

}  // namespace fourcheck
