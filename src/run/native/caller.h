/* Calls one of a C or C++ submission's required functions and describes what it did. fourcheck does the
 * comparing. This follows the student's source in one translation unit, in either language, and is
 * followed by the fourcheck_call function that caller.cpp writes for the lab's contracts.
 *
 * A request is the function's name, then a line per argument: its type, a tab and its value.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOURCHECK_NOTE "\036fourcheck\t"

#ifdef __cplusplus
#include <vector>
#define FOURCHECK_LINKED extern "C"
typedef std::vector<std::vector<char>> fourcheck_board;
#else
#define FOURCHECK_LINKED
typedef char** fourcheck_board;
#endif

FOURCHECK_LINKED const char* fourcheck_take_request(void);

static const char* fourcheck_request;
static int fourcheck_rows;
static int fourcheck_columns;

static const char* fourcheck_argument(int position) {
  const char* text = fourcheck_request;
  for (int passed = 0; passed <= position; ++passed) text = strchr(text, '\t') + 1;
  return text;
}

static int fourcheck_is(const char* name) {
  return strncmp(fourcheck_request, name, strlen(name)) == 0 && fourcheck_request[strlen(name)] == '\n';
}

/* Each row is an allocation of its own, so that the sanitizer sees a step past its end. */
static fourcheck_board fourcheck_read_board(const char* text) {
  fourcheck_columns = (int)strcspn(text, "\037\n");
  fourcheck_rows = ((int)strcspn(text, "\n") + 1) / (fourcheck_columns + 1);
#ifdef __cplusplus
  fourcheck_board board(fourcheck_rows, std::vector<char>(fourcheck_columns));
#else
  fourcheck_board board = malloc(fourcheck_rows * sizeof *board);
  for (int row = 0; row < fourcheck_rows; ++row) board[row] = malloc(fourcheck_columns);
#endif
  for (int row = 0; row < fourcheck_rows; ++row) {
    memcpy(&board[row][0], text + row * (fourcheck_columns + 1), fourcheck_columns);
  }
  return board;
}

static void fourcheck_note_board(const char* start, fourcheck_board board) {
  fprintf(stderr, FOURCHECK_NOTE "%s\t", start);
  int is_shared = 0;
#ifdef __cplusplus
  for (const std::vector<char>& row : board) {
    if (&row != &board[0]) fputc('\037', stderr);
    for (const char cell : row) fputc(cell >= ' ' ? cell : '?', stderr);
  }
#else
  for (int row = 0; board != NULL && row < fourcheck_rows; ++row) {
    if (row > 0) fputc('\037', stderr);
    for (int column = 0; column < fourcheck_columns; ++column) {
      fputc(board[row][column] >= ' ' ? board[row][column] : '?', stderr);
    }
    is_shared |= row > 0 && board[row] == board[0];
  }
#endif
  fputs(is_shared ? "\n" FOURCHECK_NOTE "shared-rows\n" : "\n", stderr);
}

static void fourcheck_note_number(const char* type, long value) {
  fprintf(stderr, FOURCHECK_NOTE "returned\t%s\t%d\t%ld\n", type, value != 0, value);
}

static void fourcheck_call(void);

/* The linker starts this in place of the student's main. */
FOURCHECK_LINKED int __wrap_main(void) {
  static char buffer[1 << 16];
  setvbuf(stderr, buffer, _IOLBF, sizeof buffer);
  fourcheck_request = fourcheck_take_request();
  fourcheck_call();
  return 0;
}
