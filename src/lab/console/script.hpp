#pragma once

#include "lab/cases.hpp"
#include "lab/value.hpp"

namespace fourcheck::console {

/// All that one run of a console lab is given: a command line and typed lines, or else calls.
struct Script {
  std::vector<Value> arguments{};  ///< Each item of a list is an argument of its own.
  int form = -1;                   ///< Which of the spec's `arguments` they were made from.
  Strings lines{};
  CallSequence calls{};
  std::string focus{};  ///< If set, other calls than these only prepare the object.

  bool ends_input = false;  ///< After the lines comes end-of-file, as from Ctrl-D.

  bool is_calls() const { return !calls.calls.empty(); }
  Strings command_line() const;
  /// Fewer lines and calls first, and then shorter ones.
  std::pair<std::size_t, std::size_t> size() const;
};

/// As the `inputs` of a `Case` or a `GameSet`. For a run that has only typed lines, they are those.
Strings encode(const Script& script);
Script decode_script(const Strings& inputs);

std::string encode_values(const std::vector<Value>& values);
std::vector<Value> decode_values(const std::string& text);

/// A written case. It holds no result, since the solution gives that. Throws InputError.
Case parse_console_case(const YamlNode& node, const Spec& spec);

}  // namespace fourcheck::console
