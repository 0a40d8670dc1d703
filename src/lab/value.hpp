#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fourcheck {

/// An argument or a result of a call, in terms that Python and Java share.
struct Value {
  enum class Kind : std::uint8_t {
    none,     ///< `None`, `null`, or no result.
    truth,    ///< `true` or `false`.
    integer,  ///< In decimal, of any length.
    decimal,  ///< As the language spells it, or `nan`, `inf` or `-inf`.
    text,     ///< A string or a character, in UTF-8.
    list,     ///< Any list, tuple or array.
    set,      ///< Its items are sorted.
    map,      ///< Each item is a list of a key and its value, sorted by key.
    object,   ///< Of the class that `text` names. Its own `__str__`, `__repr__` or `toString` gives one item.
  };

  Kind kind = Kind::none;
  std::string text{};
  std::vector<Value> items{};

  bool operator==(const Value&) const = default;
};

struct Invocation {
  /// As the program's language spells it: the runtime turns no snake case into camel case. On an object,
  /// `__str__`, `__repr__` and `toString` each work in both languages.
  std::string name;
  std::vector<Value> arguments{};

  bool operator==(const Invocation&) const = default;
};

/// Calls that are made in order, after one clean start.
struct CallSequence {
  /// The first call names a class and makes an object, and the others are that object's methods.
  bool makes_an_object = false;
  std::vector<Invocation> calls{};

  bool operator==(const CallSequence&) const = default;
};

}  // namespace fourcheck
