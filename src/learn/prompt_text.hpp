#pragma once

#include "util/text.hpp"

// What a prompt's words suggest. That only says what to try: the program's behaviour decides.
namespace fourcheck::learn {

/// Whether `text` holds one of `parts` in any letter case. They are given in lower case.
bool mentions(std::string_view text, std::initializer_list<std::string_view> parts);

/// The last line of `text` that is not blank.
std::string_view last_line_of(std::string_view text);

/// A line such as "1. Add" or "[q] Quit".
struct MenuItem {
  std::string choice;
  std::string label;
};
std::vector<MenuItem> menu_in(std::string_view text);

/// The y and n of "(y/n)", the q of "'q' to quit", and the letters of "A-G" or of a menu.
Strings choices_offered(std::string_view text);

/// Appends those of `more` that `items` lacks.
void add_new(Strings& items, const Strings& more);

}  // namespace fourcheck::learn
