/* Answers for the user, the terminal and idle commands, from what src/hosting/environment.cpp sets. */
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "rewind.h"
#include "wrap.h"

WRAPPED(system);
WRAPPED(ioctl);
WRAPPED(getlogin);
WRAPPED(getlogin_r);
WRAPPED(getpwuid);
WRAPPED(getpwuid_r);
WRAPPED(getpwnam);

static char* variable(const char* name) {
  char* value = getenv(name);
  return value != NULL ? value : "";
}

static bool is_idle_word(const char* word, size_t length) {
  for (const char* known = variable("FOURCHECK_IDLE_WORDS"); *known != '\0'; known += strspn(known, " ")) {
    const size_t known_length = strcspn(known, " ");
    if (known_length == length && strncasecmp(known, word, length) == 0) return true;
    known += known_length;
  }
  return false;
}

/* Whether a command only clears the screen or pauses. */
static bool is_idle(const char* command) {
  const char* gaps = " \t|&;";
  bool has_word = false;
  for (const char* word = command + strspn(command, gaps); *word != '\0'; word += strspn(word, gaps)) {
    const size_t length = strcspn(word, gaps);
    if (!(has_word && isdigit((unsigned char)*word)) && !is_idle_word(word, length)) return false;
    has_word = true;
    word += length;
  }
  return has_word;
}

int __wrap_system(const char* command) {
  if (command != NULL && is_idle(command) && !isatty(STDIN_FILENO)) return 0;
  fourcheck_refuse_to_rewind();
  return __real_system(command);
}

int __wrap_ioctl(int descriptor, unsigned long request, ...) {
  va_list more;
  va_start(more, request);
  void* argument = va_arg(more, void*);
  va_end(more);
  if (request != TIOCGWINSZ) return __real_ioctl(descriptor, request, argument);
  *(struct winsize*)argument =
      (struct winsize){.ws_row = atoi(variable("LINES")), .ws_col = atoi(variable("COLUMNS"))};
  return 0;
}

char* __wrap_getlogin(void) {
  return variable("USER");
}

int __wrap_getlogin_r(char* name, size_t size) {
  return (size_t)snprintf(name, size, "%s", variable("USER")) < size ? 0 : ERANGE;
}

struct passwd* __wrap_getpwuid(uid_t user) {
  static struct passwd entry;
  entry = (struct passwd){variable("USER"), "x",      getuid(), getgid(), variable("USER"),
                          variable("HOME"), "/bin/sh"};
  return user == entry.pw_uid ? &entry : NULL;
}

int __wrap_getpwuid_r(uid_t user, struct passwd* restrict entry, char* restrict buffer, size_t size,
                      struct passwd** restrict found) {
  (void)buffer;
  (void)size;
  const struct passwd* own = __wrap_getpwuid(user);
  if (own != NULL) *entry = *own;
  *found = own != NULL ? entry : NULL;
  return 0;
}

struct passwd* __wrap_getpwnam(const char* name) {
  return strcmp(name, variable("USER")) == 0 ? __wrap_getpwuid(getuid()) : NULL;
}
