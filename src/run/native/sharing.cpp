// Which programs can play their games in one process: those that change nothing but what rewind.c puts back.
#include <array>
#include <set>

#include "run/native/native.hpp"

namespace fourcheck {
namespace {

/// The parts of the C library that keep nothing between calls, or that the helpers stand in for or put back.
/// Those that end the process are here too, since such a game is played again in a fork.
constexpr std::string_view k_rewindable_names = R"(
  stdin stdout stderr printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf asprintf puts fputs
  putchar putc fputc fwrite fflush perror setbuf setvbuf setlinebuf scanf fscanf sscanf vscanf vfscanf vsscanf
  getchar getc fgetc ungetc fgets gets getline getdelim fread feof ferror clearerr fileno isatty __fpurge
  malloc calloc realloc free aligned_alloc exit _exit _Exit atexit abort __assert_fail system getenv
  abs labs llabs div ldiv atoi atol atoll atof strtol strtoll strtoul strtoull strtod strtof strtold qsort
  bsearch rand srand random srandom memcpy memmove memset memcmp memchr bcmp bzero strlen strnlen strcpy strncpy
  strcat strncat strcmp strncmp strcasecmp strncasecmp strchr strrchr strstr strspn strcspn strpbrk strtok
  strtok_r strsep strdup strndup wcslen isalnum isalpha isblank iscntrl isdigit isgraph islower isprint
  ispunct isspace isupper isxdigit tolower toupper __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc
  __errno_location time clock_gettime gettimeofday timespec_get difftime sleep usleep nanosleep
  __libc_single_threaded __stack_chk_fail __stack_chk_guard __dso_handle __dynamic_cast _GLOBAL_OFFSET_TABLE_
  __start_asan_globals __stop_asan_globals __popcountdi2 __popcountsi2 __divti3 __modti3 __udivti3 __umodti3)";
/// Each also with an `f` or an `l` after it.
constexpr std::string_view k_mathematics = R"(
  pow sqrt cbrt hypot exp exp2 log log2 log10 sin cos tan asin acos atan atan2 tanh fabs fmin fmax fmod modf
  floor ceil round lround llround trunc rint nextafter)";

/// Of the sanitizers, the compiler's support for C++, and libstdc++, whose variables are put back.
constexpr std::array k_rewindable_prefixes = {"__asan_", "__ubsan_", "__sanitizer_", "__cxa_",     "__gxx_",
                                              "__gcc_",  "_Unwind_", "__aarch64_",   "fourcheck_", "_Z"};
/// Where libstdc++ reaches past its own variables: files, threads and the C library's locale.
constexpr std::array k_reaching_fragments = {"filebuf", "fstream",        "basic_file",   "filesystem",
                                             "thread",  "6locale6global", "6localeC1EPKc"};
/// What no symbol shows.
constexpr std::array k_reaching_words = {
    "thread_local", "_Thread_local",  "__thread",      "asm",
    "__asm",        "__asm__",        "constructor",   "__constructor__",
    "destructor",   "__destructor__", "init_priority", "__init_priority__"};

bool is_rewindable(std::string_view symbol) {
  static const Strings names = [] {
    Strings all = split_words(k_rewindable_names);
    for (const std::string& name : split_words(k_mathematics))
      all.insert(all.end(), {name, name + "f", name + "l"});
    return all;
  }();
  // Headers choose among versions of a function by standard.
  for (const std::string_view version : {"__isoc99_", "__isoc23_"})
    symbol.remove_prefix(symbol.starts_with(version) ? version.size() : 0);
  return has(names, symbol) ||
         (std::ranges::any_of(k_rewindable_prefixes,
                              [&](auto prefix) { return symbol.starts_with(prefix); }) &&
          std::ranges::none_of(k_reaching_fragments, [&](auto piece) { return contains(symbol, piece); }));
}

}  // namespace

std::optional<Strings> needed_symbols(const Files& objects, const Toolchain& toolchain) {
  Strings command = {"/usr/bin/env", "nm", "--portability", "--extern-only"};
  for (const auto& [name, bytes] : objects) command.push_back(name);
  const Captured listed = compile_in_sandbox(toolchain, objects, command, {}).run;
  if (objects.empty() || !listed.exit.succeeded()) return std::nullopt;
  std::set<std::string> defined;
  Strings needed;
  for (const std::string_view line : split_lines(listed.output)) {
    const Strings fields = split_words(line);
    if (fields.size() == 2) needed.push_back(fields[0]);
    if (fields.size() > 2) defined.insert(fields[0]);
  }
  std::erase_if(needed, [&](const std::string& symbol) { return defined.contains(symbol); });
  return needed;
}

bool can_be_rewound(const Strings& words, const Strings& needed_symbols) {
  return std::ranges::all_of(needed_symbols, is_rewindable) &&
         std::ranges::none_of(k_reaching_words, [&](auto word) { return has(words, word); });
}

}  // namespace fourcheck
