/* Linked into drafts, where the compiler calls it for each basic block. It stops a draft that takes more than
 * MOST_STEPS over one line of input, which, unlike a timer, does not depend on the machine's load.
 */
#include <stdbool.h>

#include "runtime.h"

#ifndef MOST_STEPS
#define MOST_STEPS 2000000
#endif

enum { k_steps_between_looks = 1 << 14 };

void __sanitizer_cov_trace_pc(void) {
  static size_t steps;
  static size_t input_taken;
  if (++steps % k_steps_between_looks != 0) return;
  if (input_taken != fourcheck_input_taken()) steps = 0;
  input_taken = fourcheck_input_taken();
  if (steps > MOST_STEPS) fourcheck_stop_runaway();
}

/* A draft's libstdc++ is a shared library. Unsynchronised, it would go round runtime.c's streams. */
bool stay_synchronised(bool wanted) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
bool stay_synchronised(bool wanted) {
  (void)wanted;
  return true;
}
