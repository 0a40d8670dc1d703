/* Lists what libclang sees in C or C++ files, for cursors.cpp to read:
 *
 *     cursors LIBRARY COUNT FILE... FLAG...
 *
 * The library is loaded at run time and its headers are not needed, so the part of its stable interface that
 * is used is declared here.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int kind, extra;
  const void* data[3];
} Cursor;
typedef struct {
  const void* data[2];
  unsigned position;
} Location;
typedef struct {
  const void* data[2];
  unsigned begin, end;
} Range;
typedef struct {
  const void* data;
  unsigned flags;
} String;
typedef int Visitor(Cursor cursor, Cursor parent, void* data);

enum { k_next_sibling = 1, k_record_macros = 0x1, k_keep_going = 0x200, k_deepest = 400 };

static void* library;

static void* function_named(const char* name) {
  void* function = dlsym(library, name);
  if (function != NULL) return function;
  fprintf(stderr, "the library lacks %s\n", name);
  exit(1);
}

/* CLANG(int, f, char)('x') calls the library's `int clang_f(char)`. */
#define CLANG(result, name, ...)                        \
  ({                                                    \
    static void* found;                                 \
    if (!found) found = function_named("clang_" #name); \
    (result(*)(__VA_ARGS__)) found;                     \
  })

/* The few strings are never freed. */
static const char* text_of(String string) {
  const char* text = CLANG(const char*, getCString, String)(string);
  return text != NULL ? text : "";
}

struct Place {
  void* file;
  unsigned offset;
};

static struct Place place_of(Location location) {
  struct Place place = {0};
  CLANG(void, getFileLocation, Location, void**, unsigned*, unsigned*, unsigned*)
  (location, &place.file, NULL, NULL, &place.offset);
  return place;
}

/* A letter for the class of a kind, or 0 for mere references and attributes. */
static char class_of(int kind) {
  if (CLANG(unsigned, isExpression, int)(kind)) return 'E';
  if (CLANG(unsigned, isStatement, int)(kind)) return 'S';
  if (CLANG(unsigned, isDeclaration, int)(kind)) return 'D';
  return CLANG(unsigned, isPreprocessing, int)(kind) ? 'P' : 0;
}

/* Kinds go by name, since their numbers have changed. A use of an overloaded operator gives the operator's.
 */
static const char* kind_of(Cursor cursor) {
  const char* kind = text_of(CLANG(String, getCursorKindSpelling, int)(cursor.kind));
  if (strcmp(kind, "DeclRefExpr") != 0) return kind;
  const char* name = text_of(CLANG(String, getCursorSpelling, Cursor)(cursor));
  return strncmp(name, "operator", 8) == 0 && strspn(name + 8, "[(<>=!+-*/%&|^~,") > 0 ? name : kind;
}

struct Level {
  int depth;
  void* file;
};

static int list(Cursor cursor, Cursor parent, void* data) {
  (void)parent;
  const struct Level* level = data;
  const Location name = CLANG(Location, getCursorLocation, Cursor)(cursor);
  const char class = class_of(cursor.kind);
  if (class == 0 || level->depth > k_deepest) return k_next_sibling;
  if (level->depth == 1 && CLANG(int, Location_isInSystemHeader, Location)(name)) return k_next_sibling;
  const Range extent = CLANG(Range, getCursorExtent, Cursor)(cursor);
  const struct Place begin = place_of(CLANG(Location, getRangeStart, Range)(extent));
  const struct Place end = place_of(CLANG(Location, getRangeEnd, Range)(extent));
  if (begin.file == NULL || begin.file != end.file || (level->depth > 1 && begin.file != level->file))
    return k_next_sibling;
  if (level->depth == 1) printf("file %s\n", text_of(CLANG(String, getFileName, void*)(begin.file)));
  printf("%d %c %u %u %u %s\n", level->depth, class, begin.offset, end.offset, place_of(name).offset,
         kind_of(cursor));
  CLANG(unsigned, visitChildren, Cursor, Visitor*, void*)
  (cursor, list, &(struct Level){level->depth + 1, begin.file});
  return k_next_sibling;
}

int main(int count, char** arguments) {
  const int files = count > 2 ? atoi(arguments[2]) : -1;
  if (files < 0 || files > count - 3) return 2;
  library = dlopen(arguments[1], RTLD_LAZY);
  if (library == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  void* index = CLANG(void*, createIndex, int, int)(0, 0);
  for (int i = 0; i < files; ++i) {
    void* unit = CLANG(void*, parseTranslationUnit, void*, const char*, char**, int, void*, unsigned,
                       unsigned)(index, arguments[3 + i], arguments + 3 + files, count - 3 - files, NULL, 0,
                                 k_record_macros | k_keep_going);
    if (unit == NULL) return 1;
    const Cursor root = CLANG(Cursor, getTranslationUnitCursor, void*)(unit);
    CLANG(unsigned, visitChildren, Cursor, Visitor*, void*)(root, list, &(struct Level){1, NULL});
    CLANG(void, disposeTranslationUnit, void*)(unit);
  }
  return 0;
}
