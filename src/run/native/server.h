/* Between runtime.c, which gives a game its streams, and server.c, which gives it a clean start. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NOTE(text) "\036fourcheck\t" text "\n"

enum { k_arguments_limit = 16 << 10, k_input_limit = 16 << 20, k_output_limit = 16 << 20 };
enum { k_notes_limit = 96 << 10 };

/* As src/hosting/protocol.hpp has it. */
struct Request {
  uint32_t input_size;
  uint32_t output_limit;
  uint32_t memory_limit_kb;
  uint32_t arguments_size;
};

/* Shared between the server and its forks, so that a game's input, output and notes cost no system call. */
struct Game {
  struct Request request;
  bool is_unanswered;
  size_t output_size;
  size_t notes_size;
  char notes[k_notes_limit];
  char arguments[k_arguments_limit];
  char input[k_input_limit + 1];
  char output[k_output_limit];
};

/* Null in a fresh process. */
extern struct Game* fourcheck_game;

/* Returns once for each game, in a process that is ready to be the program. With `shares`, one process is
 * rewound for game after game. */
void fourcheck_serve(bool shares);

void fourcheck_send_note(const char* note);
void* fourcheck_map_memory(size_t size, int sharing);
size_t fourcheck_read_fully(int descriptor, void* buffer, size_t size);
