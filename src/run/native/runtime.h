/* What runtime.c does for the helpers that only some builds have. */
#include <stddef.h>

/* Prints after all of the program's own text so far. It does not count as a prompt. */
void fourcheck_print_event(const char* bytes, size_t size);
/* In bytes. */
size_t fourcheck_input_taken(void);
_Noreturn void fourcheck_stop_runaway(void);
