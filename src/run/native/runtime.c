/* Linked into every C and C++ submission.
 *
 * It hands over stdin a line at a time, as a terminal does. A program that has printed since its last line
 * and reads again is waiting for a person, and is stopped. One that reads on without printing is taking in
 * the whole input, and gets end-of-file. It flushes output when the program dies. And it is the fork
 * server, which runs before the student's static constructors; src/hosting/protocol.hpp has the protocol.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime.h"

#define NOTE(text) "\036fourcheck\t" text "\n"

enum { k_arguments_limit = 16 << 10 };
enum { k_input_limit = 16 << 20, k_output_limit = 16 << 20, k_errors_limit = 128 << 10 };
/* The server keeps a little of the room for its own notes. */
enum { k_notes_limit = 96 << 10, k_game_notes_limit = k_notes_limit - 256 };

/* Shared between the server and its forks, so that a game's output and notes cost no system call. */
struct Screen {
  size_t size;
  size_t notes_size;
  char notes[k_notes_limit];
  char output[k_output_limit];
};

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
static char game_arguments[k_arguments_limit];
static size_t game_arguments_size;
static bool feeds_lines;
static bool serves;
static bool calls;
static bool screen_is_closed;
static char* input;
static size_t input_size;
static size_t input_position;
static size_t printed_at_last_line; /* Without the events of a trace. */
static size_t event_bytes;
static size_t output_limit;
static struct Screen* screen;

static void* map_memory(size_t size, int sharing) {
  void* memory = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

static size_t read_fully(int descriptor, void* buffer, size_t size) {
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

static void send_note(const char* note) {
  const size_t size = strlen(note);
  if (screen == NULL) {
    syscall(SYS_write, STDERR_FILENO, note, size);
  } else if (screen->notes_size <= k_notes_limit - size) {
    memcpy(screen->notes + screen->notes_size, note, size);
    screen->notes_size += size;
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
  return screen != NULL ? screen->size : size_of(STDOUT_FILENO);
}

static ssize_t read_line(void* unused, char* buffer, size_t size) {
  (void)unused;
  const bool is_at_control_d = input_position + 1 == input_size && input[input_position] == 4;
  if (input_position == input_size || is_at_control_d) {
    static bool has_ended;
    if (calls || (!is_at_control_d && printed_so_far() - event_bytes > printed_at_last_line)) {
      send_note(NOTE("wanted-input"));
      _exit(0);
    }
    if (!has_ended) send_note(NOTE("end-of-input"));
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
    send_note(note);
  }
  return (ssize_t)count;
}

static ssize_t write_to_screen(void* unused, const char* bytes, size_t size) {
  (void)unused;
  /* One byte over the limit tells fourcheck that it was passed. */
  const size_t room = output_limit + 1 - screen->size;
  memcpy(screen->output + screen->size, bytes, size < room ? size : room);
  screen->size += size < room ? size : room;
  if (screen->size > output_limit) _exit(0);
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
  send_note(NOTE("runaway"));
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
  screen->size = 0;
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
  serves = calls || is_set(environment, "FOURCHECK_SPEED=forked");
  feeds_lines = serves || (!isatty(STDIN_FILENO) && !is_set(environment, "FOURCHECK_REAL_STDIN=1"));
  if (!feeds_lines) return;
  input = map_memory(k_input_limit + 1, MAP_PRIVATE);
  stdin = stream_for(STDIN_FILENO, "r", (cookie_io_functions_t){.read = read_line});
  if (serves) {
    static char buffers[2][BUFSIZ];
    stdout = stream_for(STDOUT_FILENO, "w",
                        (cookie_io_functions_t){.write = write_to_screen, .close = close_screen});
    setvbuf(stdin, buffers[0], _IOFBF, BUFSIZ);
    setvbuf(stdout, buffers[1], _IOFBF, BUFSIZ);
  } else {
    input_size = read_fully(STDIN_FILENO, input, k_input_limit);
  }
}
__attribute__((used, section(".preinit_array"))) static void (*const k_preinit)(int, char**,
                                                                                char**) = replace_streams;

static void point_at_unnamed_file(int descriptor) {
  const int file = open(".stream", O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0600);
  if (file < 0 || unlink(".stream") != 0 || dup2(file, descriptor) < 0) _exit(1);
  close(file);
}

static void reply(int descriptor, const char* errors, size_t errors_size) {
  uint32_t sizes[2] = {screen->size, errors_size + screen->notes_size};
  struct iovec parts[] = {{sizes, sizeof sizes},
                          {screen->output, sizes[0]},
                          {(void*)errors, errors_size},
                          {screen->notes, sizes[1] - errors_size}};
  if (syscall(SYS_writev, descriptor, parts, 4) != (long)(sizeof sizes + sizes[0] + sizes[1])) _exit(1);
  screen->size = screen->notes_size = 0;
}

static void reply_for_game(int descriptor, pid_t game, size_t memory_limit_kb) {
  static char errors[k_errors_limit];
  int status = 0;
  struct rusage usage;
  if (game < 0 || syscall(SYS_wait4, game, &status, 0, &usage) != game) _exit(1);
  const long errors_size = syscall(SYS_pread64, STDERR_FILENO, errors, sizeof errors, 0);
  if (errors_size < 0 || (errors_size > 0 && ftruncate(STDERR_FILENO, 0) != 0)) _exit(1);
  /* The fork could write anything here. */
  const bool lost_notes = screen->notes_size > k_game_notes_limit;
  if (lost_notes) screen->notes_size = 0;
  if (screen->size > output_limit) screen->size = output_limit + 1;
  /* Output that went round stdout has lost its order. A call has no other way to run, and keeps it. */
  const long bypassed =
      syscall(SYS_pread64, STDOUT_FILENO, screen->output + screen->size, output_limit + 1 - screen->size, 0);
  if (bypassed > 0) screen->size += bypassed;
  const bool left_a_process = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) != -1;
  if (bypassed != 0 || left_a_process || lost_notes || errors_size == sizeof errors ||
      (size_t)usage.ru_maxrss > memory_limit_kb)
    send_note(NOTE("unsure"));
  if (status != 0) {
    char note[32];
    snprintf(note, sizeof note, NOTE("%s\t%d"), WIFSIGNALED(status) ? "signal" : "exit",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    send_note(note);
  }
  reply(descriptor, errors, errors_size);
}

/* Where the sandbox cannot let a fork signal itself, abort() raises SIGSYS instead. */
static void abort_by_proxy(int signal_number, siginfo_t* details, void* context) {
  struct sigaction on_abort;
  sigaction(SIGABRT, NULL, &on_abort);
  details->si_signo = SIGABRT;
  if (on_abort.sa_flags & SA_SIGINFO) on_abort.sa_sigaction(SIGABRT, details, context);
  signal(signal_number, SIG_DFL);
  abort();
}

/* Returns only in a fork, which goes on to be the program. */
static void serve(void) {
  const int requests = dup(STDIN_FILENO);
  const int replies = dup(STDOUT_FILENO);
  for (int stream = 0; stream < 3; ++stream) point_at_unnamed_file(stream);
  screen = map_memory(sizeof *screen, MAP_SHARED);
  prctl(PR_SET_CHILD_SUBREAPER, 1); /* What a game leaves running comes to the server. */
  sigaction(SIGSYS, &(struct sigaction){.sa_sigaction = abort_by_proxy, .sa_flags = SA_SIGINFO}, NULL);
  static long iostreams;
  if (start_iostreams != NULL) start_iostreams(&iostreams);
  reply(replies, "", 0);
  for (uint32_t request[4]; read_fully(requests, request, sizeof request) == sizeof request;) {
    if (request[0] > k_input_limit || request[3] > k_arguments_limit) break;
    input_size = read_fully(requests, input, request[0]);
    game_arguments_size = read_fully(requests, game_arguments, request[3]);
    output_limit = request[1] < k_output_limit ? request[1] : k_output_limit - 1;
    const pid_t game = fork();
    if (game == 0) {
      syscall(SYS_close, requests);
      syscall(SYS_close, replies);
      /* The extra start above keeps libstdc++ from flushing at exit. */
      atexit(flush_output);
      return;
    }
    reply_for_game(replies, game, request[2]);
  }
  _exit(0);
}

static int enter_main(int count, char** arguments, char** environment) {
  if (game_arguments_size > 0) {
    size_t variables = 0;
    while (environment[variables] != NULL) ++variables;
    arguments = map_memory((game_arguments_size + variables + 3) * sizeof *arguments, MAP_PRIVATE);
    count = 1;
    for (size_t at = 0; at < game_arguments_size; at += strlen(game_arguments + at) + 1) {
      arguments[count++] = game_arguments + at;
    }
    /* A program that reads past its last argument finds what it would in a process of its own. */
    memcpy(arguments + count + 1, environment, variables * sizeof *arguments);
  }
  /* The real path differs from run to run, and a usage line may print it. */
  static char name[] = "./program";
  arguments[0] = name;
  return program_main(count, arguments, environment);
}

int wrapped_start(Main own_main, int count, char** arguments, void* init, void* fini, void* loader_fini,
                  void* stack) {
  program_main = own_main;
  return real_start(enter_main, count, arguments, init, fini, loader_fini, stack);
}

__attribute__((constructor(101))) static void before_the_program(void) {
  if (set_death_callback != NULL) set_death_callback(flush_output);
  signal(SIGTERM, stop_at_limit);
  send_note(NOTE("started"));
  if (serves) serve();
  errno = 0;
}
