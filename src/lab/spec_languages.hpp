#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/yaml.hpp"
#include "util/text.hpp"

// The `languages` part of a spec.
namespace fourcheck {

/// The job that a required function does.
enum class Role { initialize, print, insert, is_win, is_full, has_room, can_insert, remove, reset };

enum class Argument { board, rows, columns, row, column, chip, connect };

/// What a signature says after `->`.
enum class Gives : std::uint8_t { what_its_role_does, nothing, text };

struct BoardClass;

struct FunctionContract {
  Role role = Role::print;
  std::string name;
  std::vector<Argument> arguments{};
  Gives gives = Gives::what_its_role_does;
  bool row_zero_is_top = false;
  /// Set for a method. The contract whose role is `initialize` is then the constructor.
  std::shared_ptr<const BoardClass> owner{};

  bool takes(Argument argument) const { return has(arguments, argument); }
  /// Whether it can tell which way up a program stores its board.
  bool shows_orientation() const;
  /// Its case's name, which holds the class if several have the method.
  std::string title() const;
  /// "insert_chip(board, column, chip)".
  std::string signature() const;
};

/// How to make a position in an object of the student's class, and how to see what it holds.
struct BoardClass {
  FunctionContract constructor;
  FunctionContract insert;
  std::optional<FunctionContract> print{};
  std::string cells{};  ///< The attribute that holds its rows, if the lab names one.
  bool is_one_of_several = false;
};

/// What a lab asks of programs in one language.
struct LanguageSpec {
  std::string language;  ///< python, java, c or cpp.
  Strings files{};       ///< Accepted names for the main file; empty accepts any.
  std::vector<FunctionContract> functions{};
  /// Python's: the installed packages that a program may import. Unset, it is any that the interpreter has.
  std::optional<Strings> packages{};
  /// Python's: the call that starts a program which has no main part.
  std::string start{};
};

/// Where the board's size varies, a constructor must take it. Throws InputError.
std::vector<LanguageSpec> parse_languages(const YamlNode& node, bool size_varies = false);

}  // namespace fourcheck
