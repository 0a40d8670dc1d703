#include <iostream>

#include "disk/labs.hpp"
#include "reference/console.hpp"

int main() {
  const reference::Lab lab = fourcheck::load_lab("connect-four").lab;
  reference::Session session(lab);
  return reference::play_on_console(session, std::cin, std::cout, std::cerr);
}
