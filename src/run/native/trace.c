/* Linked into a traced build, whose probes (probes.cpp) call it. src/model/trace.hpp has the events. */
#ifdef __x86_64__
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "runtime.h"

enum { k_call = 'C', k_line = 'L', k_returning_line = 'V', k_return = 'R' };
enum { k_unknown, k_nothing, k_truth, k_integer };
enum { k_most_frames = 1 << 16 };

/* They lie in memory in the order of their code. */
struct Probe {
  const struct Probe* entry;
  int32_t kind;
  int32_t line;
  int32_t result;
  char file_and_function[];
};

struct Frame {
  const struct Probe* last;
  const struct Probe* returning;
  bool has_just_arrived;
};

/* A ring, so that the deepest recursion loses only its oldest frames. */
static struct Frame frames[k_most_frames];
static size_t depth;
static pthread_t main_thread;

__attribute__((constructor(101))) static void note_main_thread(void) {
  main_thread = pthread_self();
}

static void report(char kind, const struct Probe* place, const char* value) {
  static char event[8192];
  const int size = snprintf(event, sizeof event, "\036%c%s\t%d\t%s\037", kind, place->file_and_function,
                            place->line, value);
  if (size > 0 && (size_t)size < sizeof event) fourcheck_print_event(event, size);
}

/* An exception ends functions without a word. */
static struct Frame* frame_of(const struct Probe* probe) {
  for (; depth > 0; --depth) {
    struct Frame* frame = &frames[depth % k_most_frames];
    if (frame->last->entry == probe->entry) return frame;
  }
  return NULL;
}

static void report_return(const struct Frame* frame, int result, int32_t returned) {
  char number[16];
  const char* value = result == k_nothing ? "none" : "";
  /* Without a return statement, the register holds whatever was left in it. */
  if (frame->returning != NULL && result == k_truth) value = (uint8_t)returned != 0 ? "true" : "false";
  if (frame->returning != NULL && result == k_integer) {
    snprintf(number, sizeof number, "%d", returned);
    value = number;
  }
  report(k_return, frame->returning != NULL ? frame->returning : frame->last, value);
}

static void follow(const struct Probe* probe, int32_t returned) {
  if (probe->kind == k_call) {
    frames[++depth % k_most_frames] = (struct Frame){probe, NULL, false};
    report(k_call, probe, "");
    return;
  }
  struct Frame* frame = frame_of(probe);
  if (frame == NULL) return;
  if (probe->kind == k_return) {
    report_return(frame, probe->result, returned);
    --depth;
    return;
  }
  const struct Probe* last = frame->last;
  const bool arrives = last->kind == k_call || probe->line != last->line;
  /* A loop's test lies after its body, so the first jump back within a line is still the same round. */
  if (arrives || (probe <= last && !frame->has_just_arrived)) report(k_line, probe, "");
  if (arrives || probe <= last) frame->has_just_arrived = arrives;
  frame->last = probe;
  if (probe->kind == k_returning_line) frame->returning = probe;
}

void fourcheck_follow(const struct Probe* probe, int32_t returned) {
  /* Flushing can run the program's own stream buffer. */
  static bool is_busy;
  if (!pthread_equal(pthread_self(), main_thread) || is_busy) return;
  const int error = errno;
  is_busy = true;
  follow(probe, returned);
  is_busy = false;
  errno = error;
}

/* A probe may stand between any two instructions, so this keeps the flags and every register. */
__asm__(
    ".pushsection .text\n"
    ".globl fourcheck_probe\n"
    "fourcheck_probe:\n"
    "  pushq %rbp\n"
    "  movq %rsp, %rbp\n"
    "  pushfq\n"
    "  .irp name, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n"
    "  pushq %\\name\n"
    "  .endr\n"
    "  subq $512, %rsp\n"
    "  andq $-16, %rsp\n"
    "  fxsave (%rsp)\n"
    "  movq 16(%rbp), %rdi\n"
    "  movl %eax, %esi\n"
    "  call fourcheck_follow\n"
    "  fxrstor (%rsp)\n"
    "  leaq -80(%rbp), %rsp\n"
    "  .irp name, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax\n"
    "  popq %\\name\n"
    "  .endr\n"
    "  popfq\n"
    "  popq %rbp\n"
    "  ret\n"
    ".popsection\n");
#endif
