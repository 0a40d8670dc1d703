/* Linked into every C and C++ submission.
 *
 * It hands over stdin a line at a time, as a terminal does. A program that has printed since its last line
 * and reads again is waiting for a person, and is stopped. One that reads on without printing is taking in
 * the whole input, and gets end-of-file. It flushes output when the program dies.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "rewind.h"
#include "runtime.h"
#include "server.h"

/* The parts of libstdc++ that are needed, if the program has them. */
extern void* cout_object __asm__("_ZSt4cout") __attribute__((weak));
void* flush_ostream(void*) __asm__("_ZNSo5flushEv") __attribute__((weak));
void start_iostreams(void*) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
/* A draft has no sanitizer. */
void set_death_callback(void (*)(void)) __asm__("__sanitizer_set_death_callback") __attribute__((weak));
/* The linker sends the program's and libstdc++'s calls to read and write here. */
ssize_t real_read(int, void*, size_t) __asm__("__real_read");
ssize_t real_write(int, const void*, size_t) __asm__("__real_write");
ssize_t real_writev(int, const struct iovec*, int) __asm__("__real_writev");
ssize_t wrapped_writev(int, const struct iovec*, int) __asm__("__wrap_writev");
ssize_t wrapped_read(int, void*, size_t) __asm__("__wrap_read");
ssize_t wrapped_write(int, const void*, size_t) __asm__("__wrap_write");
/* And the start of the process here, which is the only way to change what `main` is given. */
typedef int (*Main)(int, char**, char**);
int real_start(Main, int, char**, void*, void*, void*, void*) __asm__("__real___libc_start_main");
int wrapped_start(Main, int, char**, void*, void*, void*, void*) __asm__("__wrap___libc_start_main");

static Main program_main;
static bool feeds_lines;
static bool serves;
static bool shares;
static bool calls;
static bool screen_is_closed;
static char* input;
static size_t input_size;
static size_t input_position;
static size_t printed_at_last_line; /* Without the events of a trace. */
static size_t event_bytes;

void* fourcheck_map_memory(size_t size, int sharing) {
  void* memory = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

size_t fourcheck_read_fully(int descriptor, void* buffer, size_t size) {
  size_t total = 0;
  for (long got = 0;
       total < size && (got = syscall(SYS_read, descriptor, (char*)buffer + total, size - total)) > 0;) {
    total += got;
  }
  return total;
}

static size_t size_of(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 ? status.st_size : 0;
}

void fourcheck_send_note(const char* note) {
  const size_t size = strlen(note);
  if (fourcheck_game == NULL) {
    syscall(SYS_write, STDERR_FILENO, note, size);
  } else if (fourcheck_game->notes_size <= k_notes_limit - size) {
    memcpy(fourcheck_game->notes + fourcheck_game->notes_size, note, size);
    fourcheck_game->notes_size += size;
  }
}

static void flush_output(void) {
  static bool is_flushing;
  if (is_flushing || screen_is_closed) return;
  is_flushing = true;
  if (&cout_object != NULL && cout_object != NULL && flush_ostream != NULL) flush_ostream(&cout_object);
  fflush_unlocked(stdout);
  is_flushing = false;
}

static size_t printed_so_far(void) {
  flush_output();
  return fourcheck_game != NULL ? fourcheck_game->output_size : size_of(STDOUT_FILENO);
}

static ssize_t read_line(void* unused, char* buffer, size_t size) {
  (void)unused;
  const bool is_at_control_d = input_position + 1 == input_size && input[input_position] == 4;
  if (input_position == input_size || is_at_control_d) {
    static bool has_ended;
    if (calls || (!is_at_control_d && printed_so_far() - event_bytes > printed_at_last_line)) {
      fourcheck_send_note(NOTE("wanted-input"));
      fourcheck_end_game(0);
    }
    if (!has_ended) fourcheck_send_note(NOTE("end-of-input"));
    has_ended = true;
    return 0;
  }
  size_t count = 0;
  while (count < size && input_position < input_size && (count == 0 || buffer[count - 1] != '\n')) {
    buffer[count++] = input[input_position++];
  }
  if (count > 0 && buffer[count - 1] == '\n') {
    char note[48];
    const size_t printed = printed_so_far();
    printed_at_last_line = printed - event_bytes;
    snprintf(note, sizeof note, NOTE("read\t%zu"), printed);
    fourcheck_send_note(note);
  }
  return (ssize_t)count;
}

/* As on a terminal. With any other error, a flush of stdin would fail, and an unsynchronised cin with it. */
static int refuse_to_seek(void* unused, off64_t* offset, int whence) {
  (void)unused;
  (void)offset;
  (void)whence;
  errno = ESPIPE;
  return -1;
}

static ssize_t write_to_screen(void* unused, const char* bytes, size_t size) {
  (void)unused;
  struct Game* game = fourcheck_game;
  /* One byte over the limit tells fourcheck that it was passed. */
  const size_t room = game->request.output_limit + 1 - game->output_size;
  memcpy(game->output + game->output_size, bytes, size < room ? size : room);
  game->output_size += size < room ? size : room;
  if (size >= room) fourcheck_end_game(0);
  return (ssize_t)size;
}

/* The stream is freed, and must not be flushed again. */
static int close_screen(void* unused) {
  (void)unused;
  screen_is_closed = true;
  return 0;
}

ssize_t wrapped_read(int descriptor, void* buffer, size_t size) {
  return feeds_lines && descriptor == STDIN_FILENO ? read_line(NULL, buffer, size)
                                                   : real_read(descriptor, buffer, size);
}

ssize_t wrapped_write(int descriptor, const void* bytes, size_t size) {
  return serves && descriptor == STDOUT_FILENO ? write_to_screen(NULL, bytes, size)
                                               : real_write(descriptor, bytes, size);
}

ssize_t wrapped_writev(int descriptor, const struct iovec* parts, int count) {
  if (!serves || descriptor != STDOUT_FILENO) return real_writev(descriptor, parts, count);
  ssize_t total = 0;
  for (int i = 0; i < count; ++i) total += write_to_screen(NULL, parts[i].iov_base, parts[i].iov_len);
  return total;
}

void fourcheck_print_event(const char* bytes, size_t size) {
  flush_output();
  const ssize_t written = wrapped_write(STDOUT_FILENO, bytes, size);
  if (written > 0) event_bytes += written;
}

size_t fourcheck_input_taken(void) {
  return input_position;
}

void fourcheck_stop_runaway(void) {
  fourcheck_send_note(NOTE("runaway"));
  _exit(0);
}

/* For subscript.h. */
void fourcheck_bad_subscript(size_t index, size_t size) {
  dprintf(STDERR_FILENO, "fourcheck: bad subscript, index %zu, size %zu\n", index, size);
  abort();
}

/* For the caller of required functions, whose request is this game's input. */
const char* fourcheck_take_request(void) {
  /* What static constructors printed is not the function's. */
  flush_output();
  fourcheck_game->output_size = 0;
  input[input_size] = '\0';
  input_position = input_size;
  return input;
}

static void stop_at_limit(int signal_number) {
  (void)signal_number;
  flush_output();
  _exit(1);
}

static FILE* stream_for(int descriptor, const char* mode, cookie_io_functions_t functions) {
  FILE* stream = fopencookie(NULL, mode, functions);
  if (stream == NULL) _exit(1);
  stream->_fileno = descriptor; /* std::cin and std::cout use it once they are unsynchronised. */
  if (shares) __fsetlocking(stream, FSETLOCKING_BYCALLER); /* Such a program has no threads. */
  return stream;
}

static bool is_set(char** environment, const char* setting) {
  while (*environment != NULL && strcmp(*environment, setting) != 0) ++environment;
  return *environment != NULL;
}

/* Runs before libstdc++ takes its copies of stdin and stdout. */
static void replace_streams(int count, char** arguments, char** environment) {
  (void)count;
  (void)arguments;
  calls = is_set(environment, "FOURCHECK_TASK=call");
  shares = is_set(environment, "FOURCHECK_SPEED=shared");
  serves = calls || shares || is_set(environment, "FOURCHECK_SPEED=forked");
  feeds_lines = serves || (!isatty(STDIN_FILENO) && !is_set(environment, "FOURCHECK_REAL_STDIN=1"));
  if (!feeds_lines) return;
  stdin = stream_for(STDIN_FILENO, "r", (cookie_io_functions_t){.read = read_line, .seek = refuse_to_seek});
  if (serves) {
    static char buffers[2][BUFSIZ];
    stdout = stream_for(STDOUT_FILENO, "w",
                        (cookie_io_functions_t){.write = write_to_screen, .close = close_screen});
    setvbuf(stdin, buffers[0], _IOFBF, BUFSIZ);
    setvbuf(stdout, buffers[1], _IOFBF, BUFSIZ);
  } else {
    input = fourcheck_map_memory(k_input_limit, MAP_PRIVATE);
    input_size = fourcheck_read_fully(STDIN_FILENO, input, k_input_limit);
  }
}
__attribute__((used, section(".preinit_array"))) static void (*const k_preinit)(int, char**,
                                                                                char**) = replace_streams;

/* Gives the arguments of the server's game, with room for the program's name. */
static char** game_arguments(int* count, char** environment) {
  const size_t size = fourcheck_game->request.arguments_size;
  size_t variables = 0;
  while (environment[variables] != NULL) ++variables;
  const size_t slots = size + variables + 3;
  char** arguments = fourcheck_map_memory(slots * sizeof *arguments + size, MAP_PRIVATE);
  char* text = memcpy(arguments + slots, fourcheck_game->arguments, size);
  *count = 1;
  for (size_t at = 0; at < size; at += strlen(text + at) + 1) arguments[(*count)++] = text + at;
  /* A program that reads past its last argument finds what it would in a process of its own. */
  memcpy(arguments + *count + 1, environment, variables * sizeof *arguments);
  return arguments;
}

static int enter_main(int count, char** arguments, char** environment) {
  if (serves && fourcheck_game->request.arguments_size > 0) arguments = game_arguments(&count, environment);
  /* The real path differs from run to run, and a usage line may print it. */
  static char name[] = "./program";
  arguments[0] = name;
  return program_main(count, arguments, environment);
}

struct Launch {
  int count;
  char** arguments;
  void *init, *fini, *loader_fini, *stack;
};

static void launch(void* details) {
  const struct Launch* with = details;
  real_start(enter_main, with->count, with->arguments, with->init, with->fini, with->loader_fini,
             with->stack);
}

static __attribute__((noinline)) int start_sharing(int count, char** arguments, void* init, void* fini,
                                                   void* loader_fini, void* stack) {
  fourcheck_begin(launch, &(struct Launch){count, arguments, init, fini, loader_fini, stack});
}

static void serve(void) {
  static long iostreams;
  if (start_iostreams != NULL) start_iostreams(&iostreams);
  fourcheck_serve(shares);
  input = fourcheck_game->input;
  input_size = fourcheck_game->request.input_size;
  /* The extra start above keeps libstdc++ from flushing at exit. */
  atexit(flush_output);
}

int wrapped_start(Main own_main, int count, char** arguments, void* init, void* fini, void* loader_fini,
                  void* stack) {
  program_main = own_main;
  /* More frames would change what a fresh process finds in variables that were never set. */
  if (!shares) return real_start(enter_main, count, arguments, init, fini, loader_fini, stack);
  return start_sharing(count, arguments, init, fini, loader_fini, stack);
}

__attribute__((constructor(101))) static void before_the_program(void) {
  if (set_death_callback != NULL) set_death_callback(flush_output);
  signal(SIGTERM, stop_at_limit);
  fourcheck_send_note(NOTE("started"));
  if (serves && !shares) serve();
  errno = 0;
}

/* The sanitizer's constructors may run only once. The program's follow, unless they have a priority. */
__attribute__((constructor)) static void after_the_sanitizers_constructors(void) {
  if (shares) serve();
  errno = 0;
}
