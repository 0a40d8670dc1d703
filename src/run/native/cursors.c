/* Lists what libclang sees in C or C++ files, for cursors.cpp to read.
 *
 *     cursors LIBRARY                        is a host that speaks the protocol in hosting/protocol.hpp
 *     cursors LIBRARY OUTPUT TEXT FLAG...    precompiles a header that holds TEXT
 *
 * A request is FOLDER COUNT FILE... FLAG..., each ended by a NUL. The host ends if libclang fails on one.
 *
 * The library is loaded at run time and its headers are not needed, so the part of its stable interface that
 * is used is declared here.
 */
#include <dlfcn.h>
#include <endian.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
typedef struct {
  unsigned count;
  Range* ranges;
} Ranges;
typedef struct {
  const char *name, *text;
  unsigned long size;
} UnsavedFile;
typedef int Visitor(Cursor cursor, Cursor parent, void* data);

enum { k_next_sibling = 1, k_error_severity = 3, k_deepest = 400 };
enum { k_record_macros = 0x1, k_incomplete = 0x2, k_for_saving = 0x10, k_keep_going = 0x200 };

static void* library;
static FILE* listing;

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

static const char* text_of(String string) {
  const char* text = CLANG(const char*, getCString, String)(string);
  return text != NULL ? text : "";
}

static void dispose(String string) {
  CLANG(void, disposeString, String)(string);
}

static int is_in_library(Location location) {
  return CLANG(int, Location_isInSystemHeader, Location)(location);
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
static String kind_of(Cursor cursor) {
  const String kind = CLANG(String, getCursorKindSpelling, int)(cursor.kind);
  if (strcmp(text_of(kind), "DeclRefExpr") != 0) return kind;
  const String name = CLANG(String, getCursorSpelling, Cursor)(cursor);
  const char* text = text_of(name);
  const int is_operator = strncmp(text, "operator", 8) == 0 && strspn(text + 8, "[(<>=!+-*/%&|^~,") > 0;
  dispose(is_operator ? kind : name);
  return is_operator ? name : kind;
}

static void list_file(void* file) {
  const String name = CLANG(String, getFileName, void*)(file);
  fprintf(listing, "file %s\n", text_of(name));
  dispose(name);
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
  if (level->depth == 1 && is_in_library(name)) return k_next_sibling;
  const Range extent = CLANG(Range, getCursorExtent, Cursor)(cursor);
  const struct Place begin = place_of(CLANG(Location, getRangeStart, Range)(extent));
  const struct Place end = place_of(CLANG(Location, getRangeEnd, Range)(extent));
  if (begin.file == NULL || begin.file != end.file || (level->depth > 1 && begin.file != level->file))
    return k_next_sibling;
  if (level->depth == 1) list_file(begin.file);
  const String kind = kind_of(cursor);
  fprintf(listing, "%d %c %u %u %u %s\n", level->depth, class, begin.offset, end.offset,
          place_of(name).offset, text_of(kind));
  dispose(kind);
  CLANG(unsigned, visitChildren, Cursor, Visitor*, void*)
  (cursor, list, &(struct Level){level->depth + 1, begin.file});
  return k_next_sibling;
}

/* Whether it, or a note on it, points anywhere but at the program's own files. */
static int involves_library(void* diagnostic) {
  const Location location = CLANG(Location, getDiagnosticLocation, void*)(diagnostic);
  if (place_of(location).file == NULL || is_in_library(location)) return 1;
  void* notes = CLANG(void*, getChildDiagnostics, void*)(diagnostic);
  for (unsigned i = 0; i < CLANG(unsigned, getNumDiagnosticsInSet, void*)(notes); ++i) {
    void* note = CLANG(void*, getDiagnosticInSet, void*, unsigned)(notes, i);
    if (is_in_library(CLANG(Location, getDiagnosticLocation, void*)(note))) return 1;
  }
  return 0;
}

/* Returns how many there are. The unit owns its diagnostics. */
static int list_errors(void* unit) {
  int count = 0;
  void* all = CLANG(void*, getDiagnosticSetFromTU, void*)(unit);
  for (unsigned i = 0; i < CLANG(unsigned, getNumDiagnosticsInSet, void*)(all); ++i) {
    void* diagnostic = CLANG(void*, getDiagnosticInSet, void*, unsigned)(all, i);
    if (CLANG(int, getDiagnosticSeverity, void*)(diagnostic) < k_error_severity) continue;
    fputs(involves_library(diagnostic) ? "error library\n" : "error own\n", listing);
    ++count;
  }
  return count;
}

static void list_skipped(void* unit) {
  Ranges* skipped = CLANG(Ranges*, getAllSkippedRanges, void*)(unit);
  for (unsigned i = 0; i < skipped->count; ++i) {
    const Location start = CLANG(Location, getRangeStart, Range)(skipped->ranges[i]);
    if (is_in_library(start)) continue;
    const struct Place begin = place_of(start);
    const struct Place end = place_of(CLANG(Location, getRangeEnd, Range)(skipped->ranges[i]));
    if (begin.file == NULL) continue;
    list_file(begin.file);
    fprintf(listing, "1 P %u %u 0 skipped\n", begin.offset, end.offset);
  }
  CLANG(void, disposeSourceRangeList, Ranges*)(skipped);
}

static void* parse(void* index, const char* file, char** flags, int count, UnsavedFile* unsaved,
                   unsigned options) {
  void* unit = CLANG(void*, parseTranslationUnit, void*, const char*, char**, int, UnsavedFile*, unsigned,
                     unsigned)(index, file, flags, count, unsaved, unsaved != NULL, options);
  /* The library has caught its own crash, and cannot be trusted with more. */
  if (unit == NULL) _exit(1);
  return unit;
}

static void answer(void* index, char** words, int count) {
  const int files = count > 1 ? atoi(words[1]) : -1;
  if (files < 0 || files > count - 2 || chdir(words[0]) != 0) exit(2);
  for (int i = 0; i < files; ++i) {
    /* `k_incomplete` spares the bodies of the templates that are used, which are never listed. */
    void* unit = parse(index, words[2 + i], words + 2 + files, count - 2 - files, NULL,
                       k_record_macros | k_keep_going | k_incomplete);
    const Cursor root = CLANG(Cursor, getTranslationUnitCursor, void*)(unit);
    CLANG(unsigned, visitChildren, Cursor, Visitor*, void*)(root, list, &(struct Level){1, NULL});
    if (list_errors(unit) > 0) list_skipped(unit);
    CLANG(void, disposeTranslationUnit, void*)(unit);
  }
}

static void reply(const char* output, size_t size) {
  const uint32_t header[2] = {htole32(size), 0};
  fwrite(header, sizeof header, 1, stdout);
  fwrite(output, 1, size, stdout);
  fflush(stdout);
}

static int serve(void* index) {
  reply("", 0);
  for (uint32_t header[4]; fread(header, sizeof header, 1, stdin) == 1;) {
    const size_t size = le32toh(header[0]);
    char* request = calloc(size + 1, 1);
    char** words = calloc(size + 1, sizeof *words);
    char* output = NULL;
    size_t output_size = 0;
    listing = open_memstream(&output, &output_size);
    if (!request || !words || !listing || fread(request, 1, size, stdin) != size) exit(2);
    int count = 0;
    for (char* word = request; word < request + size; word += strlen(word) + 1) words[count++] = word;
    answer(index, words, count);
    if (fclose(listing) != 0) exit(2);
    reply(output, output_size);
    free(output);
    free(words);
    free(request);
  }
  return 0;
}

/* A header that was never a file is stored whole, so the result can be used from any folder. */
static int precompile(void* index, const char* output, const char* text, char** flags, int count) {
  UnsavedFile header = {"/fourcheck-library.h", text, strlen(text)};
  void* unit =
      parse(index, header.name, flags, count, &header, k_record_macros | k_incomplete | k_for_saving);
  listing = stderr;
  return list_errors(unit) > 0 ||
         CLANG(int, saveTranslationUnit, void*, const char*, unsigned)(unit, output, 0) != 0;
}

int main(int count, char** arguments) {
  if (count != 2 && count < 4) return 2;
  library = dlopen(arguments[1], RTLD_LAZY);
  if (library == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  /* What a precompiled header declares is not visited. */
  const int is_host = count == 2;
  void* index = CLANG(void*, createIndex, int, int)(is_host, 0);
  return is_host ? serve(index) : precompile(index, arguments[2], arguments[3], arguments + 4, count - 4);
}
