/* Lets one process play game after game, each from the same start. */
#include <stdbool.h>

enum { k_no_game_yet = -1 };

/* Calls `start`, which must not return. Everything that can be rewound happens inside it. */
_Noreturn void fourcheck_begin(void (*start)(void*), void* argument);
/* Whether the program was linked in a way that lets its variables be told from the sanitizer's. */
bool fourcheck_can_rewind(void);
/* Returns `k_no_game_yet`. Whenever a game ends after that, it returns again with the game's exit status,
 * and the process is as it was the first time. */
int fourcheck_mark_start(void);
/* In place of _exit(). */
_Noreturn void fourcheck_end_game(int status);
/* Ends a process that would be rewound, before it does what cannot be undone. */
void fourcheck_refuse_to_rewind(void);
