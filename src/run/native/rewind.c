/* Puts a process back as it was before the program's static constructors: its variables, with those of
 * libstdc++ and of these helpers, its stack, the standard streams and rand(). The rest of the C library and
 * the kernel are not put back, so sharing.cpp admits only programs that leave them alone.
 *
 * The heap is never reused. What a game leaves there is poisoned, so that a stray index into it is caught.
 */
#define _GNU_SOURCE
#include "rewind.h"

#include <alloca.h>
#include <malloc.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "server.h"
#include "wrap.h"

/* This file is linked after the sanitizer and before the program, so all that follows is to be put back. */
__asm__(
    ".pushsection .data\n.balign 8\nfourcheck_first_data:\n.popsection\n"
    ".pushsection .bss\n.balign 8\nfourcheck_first_bss:\n.popsection");
extern char fourcheck_first_data[], fourcheck_first_bss[], _edata[], _end[];

/* A draft has no sanitizer, and C no libstdc++. */
#define OPTIONAL(symbol) __asm__(symbol) __attribute__((weak))
extern char sanitizer_variable OPTIONAL("__asan_option_detect_stack_use_after_return");
extern char known_types OPTIONAL("__ubsan_vptr_type_cache");
extern char cout_object OPTIONAL("_ZSt4cout");
int watch_heap(void (*)(void*, size_t), void (*)(void*))
    OPTIONAL("__sanitizer_install_malloc_and_free_hooks");
int is_allocated(void*) OPTIONAL("__sanitizer_get_ownership");
void poison(void*, size_t) OPTIONAL("__asan_poison_memory_region");
void* exceptions_in_flight(void) OPTIONAL("__cxa_get_globals");

int __cxa_atexit(void (*)(void*), void*, void*);
WRAPPED(__cxa_atexit);

enum { k_stack_copied = 16 << 10 };  /* At least. What lies deeper is handed back to the kernel. */
enum { k_deepest_stack = 64 << 20 }; /* Linux maps nothing else within twice this. */
enum { k_most_variables = 4 << 20 }; /* Copying more takes as long as a fork. */
enum { k_most_blocks = 1 << 20, k_most_handlers = 1024, k_most_regions = 8 };

struct Region {
  char* at;
  size_t size;
};

/* What outlives a rewind. */
struct Start {
  jmp_buf place;
  int status;
  bool awaits_exit;
  char* stack_bottom;
  size_t region_count;
  struct Region regions[k_most_regions];
  char* copies[k_most_regions];
  struct {
    void (*run)(void*);
    void* argument;
  } handlers[k_most_handlers];
  struct Region blocks[k_most_blocks];
};

static jmp_buf outside;
static char* stack_top;
static struct Start* start;
static size_t handler_count;
static size_t block_count;

/* The sanitizer's memcpy would report the gaps between variables. */
static void copy_unchecked(char* to, const char* from, size_t size) {
  typedef char Chunk __attribute__((vector_size(16), aligned(1), may_alias));
  size_t done = 0;
  for (; done + sizeof(Chunk) <= size; done += sizeof(Chunk))
    *(volatile Chunk*)(to + done) = *(const Chunk*)(from + done);
  for (; done < size; ++done) *(volatile char*)(to + done) = from[done];
}

static struct Region between(char* first, const char* last) {
  return (struct Region){first, (uintptr_t)last - (uintptr_t)first};
}

static bool holds(struct Region region, const char* address) {
  return (uintptr_t)address - (uintptr_t)region.at < region.size;
}

/* UBSan follows libstdc++. Its record of types holds for every game, and takes system calls to fill. */
static struct Region zeroed_variables(void) {
  const struct Region all = between(fourcheck_first_bss, _end);
  return holds(all, &known_types) ? between(all.at, &known_types) : all;
}

bool fourcheck_can_rewind(void) {
  const struct Region zeroed = zeroed_variables();
  return watch_heap != NULL && !holds(zeroed, &sanitizer_variable) &&
         (&cout_object == NULL || holds(zeroed, &cout_object)) &&
         zeroed.size + between(fourcheck_first_data, _edata).size <= k_most_variables;
}

void fourcheck_refuse_to_rewind(void) {
  if (start != NULL) _exit(1);
}

static void note_block(void* at, size_t size) {
  if (block_count == k_most_blocks) fourcheck_refuse_to_rewind();
  start->blocks[block_count++] = (struct Region){at, size};
}

static void ignore_block(void* at) {
  (void)at;
}

static void keep(struct Region region) {
  start->regions[start->region_count] = region;
  start->copies[start->region_count++] = fourcheck_map_memory(region.size, MAP_PRIVATE);
}

/* Calls `action` from a frame that is no part of what is kept. */
static __attribute__((noinline)) void from_below(void (*action)(void)) {
  volatile char* gap = alloca((char*)__builtin_frame_address(0) - start->stack_bottom + k_stack_copied);
  *gap = 0;
  action();
  *gap = 0;
}

static void save(void) {
  for (size_t i = 0; i < start->region_count; ++i)
    copy_unchecked(start->copies[i], start->regions[i].at, start->regions[i].size);
}

static void restore(void) {
  for (size_t i = 0; i < start->region_count; ++i)
    copy_unchecked(start->regions[i].at, start->copies[i], start->regions[i].size);
  _longjmp(start->place, 1);
}

/* glibc passes the status too. The program's handlers never reach glibc, so exit() calls this one first. */
static void finish_game(void* unused, int status) {
  (void)unused;
  start->awaits_exit = false;
  while (handler_count > 0) {
    --handler_count;
    start->handlers[handler_count].run(start->handlers[handler_count].argument);
  }
  fourcheck_end_game(status);
}

int fourcheck_mark_start(void) {
  start = fourcheck_map_memory(sizeof *start, MAP_PRIVATE);
  start->status = k_no_game_yet;
  char* const frame = __builtin_frame_address(0);
  start->stack_bottom = frame - k_stack_copied - (uintptr_t)(frame - k_stack_copied) % getpagesize();
  keep(between(start->stack_bottom, stack_top));
  keep(between(fourcheck_first_data, _edata));
  keep(zeroed_variables());
  /* runtime.c made these two, each in one block with its lock. */
  keep((struct Region){(char*)stdin, malloc_usable_size(stdin)});
  keep((struct Region){(char*)stdout, malloc_usable_size(stdout)});
  keep((struct Region){(char*)stderr, sizeof *stderr});
  if (exceptions_in_flight != NULL) keep((struct Region){exceptions_in_flight(), 2 * sizeof(void*)});
  watch_heap(note_block, ignore_block);
  if (_setjmp(start->place) == 0) from_below(save);
  syscall(SYS_madvise, start->stack_bottom - k_deepest_stack, (size_t)k_deepest_stack, MADV_DONTNEED);
  srand(1);
  if (!start->awaits_exit) __real___cxa_atexit((void (*)(void*))(void (*)(void))finish_game, NULL, NULL);
  start->awaits_exit = true;
  return start->status;
}

void fourcheck_begin(void (*begin)(void*), void* argument) {
  stack_top = __builtin_frame_address(0);
  if (_setjmp(outside) == 0) begin(argument);
  for (size_t i = 0; i < block_count; ++i) {
    if (is_allocated(start->blocks[i].at)) poison(start->blocks[i].at, start->blocks[i].size);
  }
  from_below(restore);
  abort();
}

void fourcheck_end_game(int status) {
  if (start == NULL) _exit(status);
  start->status = status & 0xFF;
  /* Leaving the game's frames while they are whole lets the C library and the sanitizer tidy up. */
  _longjmp(outside, 1);
}

int __wrap___cxa_atexit(void (*run)(void*), void* argument, void* library) {
  if (start == NULL) return __real___cxa_atexit(run, argument, library);
  if (handler_count == k_most_handlers) fourcheck_refuse_to_rewind();
  start->handlers[handler_count].run = run;
  start->handlers[handler_count++].argument = argument;
  return 0;
}
