/* The warm host of a C or C++ program, which runs before the student's static constructors.
 * src/hosting/protocol.hpp has the protocol.
 *
 * The server itself plays nothing. It forks for each game, or forks a worker that plays many and answers for
 * itself. A game that ends its worker, as every crash does, is played again in a fork of its own.
 */
#define _GNU_SOURCE
#include "server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rewind.h"

enum { k_errors_limit = 128 << 10 };
/* The server keeps a little of the room for its own notes. */
enum { k_game_notes_limit = k_notes_limit - 256 };
/* So that a program which crashes often does not crash twice each time. */
enum { k_forks_after_a_lost_worker = 16 };
/* Less than the sanitizer's quarantine, so no game is given memory that an earlier one used. */
enum { k_most_memory_touched_by_a_worker = 12 << 20 };

struct Game* fourcheck_game;
static int requests;
static int replies;
static char* errors;

static void point_at_unnamed_file(int descriptor) {
  const int file = open(".stream", O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0600);
  if (file < 0 || unlink(".stream") != 0 || dup2(file, descriptor) < 0) _exit(1);
  close(file);
}

/* Ends the process if there are no more. */
static void take_request(void) {
  struct Game* game = fourcheck_game;
  struct Request* request = &game->request;
  if (fourcheck_read_fully(requests, request, sizeof *request) != sizeof *request ||
      request->input_size > k_input_limit || request->output_limit >= k_output_limit ||
      request->arguments_size > k_arguments_limit)
    _exit(0);
  fourcheck_read_fully(requests, game->input, request->input_size);
  fourcheck_read_fully(requests, game->arguments, request->arguments_size);
  game->is_unanswered = true;
}

static void reply(size_t errors_size) {
  struct Game* game = fourcheck_game;
  uint32_t sizes[2] = {game->output_size, errors_size + game->notes_size};
  struct iovec parts[] = {{sizes, sizeof sizes},
                          {game->output, sizes[0]},
                          {errors, errors_size},
                          {game->notes, game->notes_size}};
  game->is_unanswered = false;
  if (syscall(SYS_writev, replies, parts, 4) != (long)(sizeof sizes + sizes[0] + sizes[1])) _exit(1);
  game->output_size = game->notes_size = 0;
}

/* Gives the size of what went to stderr, and leaves that empty. */
static size_t take_errors(void) {
  const long size = syscall(SYS_pread64, STDERR_FILENO, errors, k_errors_limit, 0);
  if (size < 0 || (size > 0 && ftruncate(STDERR_FILENO, 0) != 0)) _exit(1);
  return size;
}

/* `status` is as wait() gives it. */
static void reply_for_game(struct Request request, int status, const struct rusage* usage) {
  struct Game* game = fourcheck_game;
  const size_t errors_size = take_errors();
  /* The program could write anything here. */
  const bool lost_notes = game->notes_size > k_game_notes_limit;
  if (lost_notes) game->notes_size = 0;
  if (game->output_size > request.output_limit) game->output_size = request.output_limit + 1;
  /* Output that went round stdout has lost its order. A call has no other way to run, and keeps it. */
  const long bypassed = syscall(SYS_pread64, STDOUT_FILENO, game->output + game->output_size,
                                request.output_limit + 1 - game->output_size, 0);
  if (bypassed > 0) game->output_size += bypassed;
  const bool left_a_process = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) != -1;
  if (bypassed != 0 || left_a_process || lost_notes || errors_size == k_errors_limit ||
      usage->ru_maxrss > request.memory_limit_kb)
    fourcheck_send_note(NOTE("unsure"));
  if (status != 0) {
    char note[32];
    snprintf(note, sizeof note, NOTE("%s\t%d"), WIFSIGNALED(status) ? "signal" : "exit",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    fourcheck_send_note(note);
  }
  reply(errors_size);
}

/* Returns once for each game that this process plays. */
static void be_a_worker(void) {
  const int status = fourcheck_mark_start();
  if (status == k_no_game_yet) return;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  reply_for_game(fourcheck_game->request, W_EXITCODE(status, 0), &usage);
  if (usage.ru_minflt * getpagesize() > k_most_memory_touched_by_a_worker) _exit(0);
  take_request();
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

static void greet(bool shares) {
  requests = dup(STDIN_FILENO);
  replies = dup(STDOUT_FILENO);
  for (int stream = 0; stream < 3; ++stream) point_at_unnamed_file(stream);
  fourcheck_game = fourcheck_map_memory(sizeof *fourcheck_game, MAP_SHARED);
  errors = fourcheck_map_memory(k_errors_limit, MAP_PRIVATE);
  prctl(PR_SET_CHILD_SUBREAPER, 1); /* What a game leaves running comes to the server. */
  sigaction(SIGSYS, &(struct sigaction){.sa_sigaction = abort_by_proxy, .sa_flags = SA_SIGINFO}, NULL);
  if (shares && !fourcheck_can_rewind()) fourcheck_send_note(NOTE("unsure"));
  reply(0);
}

void fourcheck_serve(bool shares) {
  greet(shares);
  for (int forks_due = 0;;) {
    if (!fourcheck_game->is_unanswered) take_request();
    const struct Request request = fourcheck_game->request;
    const bool is_worker = shares && forks_due == 0;
    const pid_t child = fork();
    if (child == 0) {
      if (is_worker) {
        be_a_worker();
      } else {
        syscall(SYS_close, requests);
        syscall(SYS_close, replies);
      }
      return;
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) _exit(1);
    if (!is_worker) {
      reply_for_game(request, status, &usage);
      if (forks_due > 0) --forks_due;
    } else if (fourcheck_game->is_unanswered) {
      take_errors();
      fourcheck_game->output_size = fourcheck_game->notes_size = 0;
      forks_due = k_forks_after_a_lost_worker;
    }
  }
}
