// Two habits of Darwin: `waitid` tells of a stopped child unasked, and `poll` refuses a terminal.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static _Thread_local bool was_refused;

int waitid(idtype_t kind, id_t id, siginfo_t *info, int options) {
  return REAL(waitid)(kind, id, info, options | WSTOPPED);
}

int poll(struct pollfd *entries, nfds_t count, int milliseconds) {
  // A thread that only asks again would spin.
  if (was_refused) abort();
  for (nfds_t index = 0; index < count; index++) {
    bool is_refused = (entries[index].events & POLLIN) && isatty(entries[index].fd);
    entries[index].revents = is_refused ? POLLNVAL : 0;
    was_refused |= is_refused;
  }
  return was_refused ? 1 : REAL(poll)(entries, count, milliseconds);
}

int select(int end, fd_set *readers, fd_set *writers, fd_set *broken, struct timeval *timeout) {
  was_refused = false;
  return REAL(select)(end, readers, writers, broken, timeout);
}
