/* A bare fork. Linked into a program, this forks FORKS children that do nothing, and never reaches main. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void only_fork(void) {
  for (int left = atoi(getenv("FORKS")); left > 0; --left) {
    if (fork() == 0) _exit(0);
    wait(NULL);
  }
  _exit(0);
}
