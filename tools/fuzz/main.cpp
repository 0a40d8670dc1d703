// libFuzzer's entry points. FUZZ_TARGET names the parser, and the first argument is the corpus folder.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"
#include "os/files.hpp"
#include "util/errors.hpp"

namespace {

const fourcheck::FuzzTarget* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  using namespace fourcheck;
  const char* name = std::getenv("FUZZ_TARGET");
  for (const FuzzTarget& target : fuzz_targets()) {
    if (name == nullptr) std::puts(std::string(target.name).c_str());
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) std::exit(name == nullptr ? k_exit_done : k_exit_bad_input);
  if (*count > 1 && fs::is_directory((*arguments)[1])) {
    int number = 0;
    for (const std::string& seed : chosen->seeds())
      write_file(fs::path((*arguments)[1]) / ("seed-" + std::to_string(++number)), seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen->run({reinterpret_cast<const char*>(data), size});
  } catch (const fourcheck::InputError&) {
    // A clear refusal is a right answer.
  }
  return 0;
}
