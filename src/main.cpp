#include "cli/command.hpp"

int main(int argc, char** argv) {
  return fourcheck::run_command_line(argc, argv);
}
