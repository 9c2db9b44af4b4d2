#define _GNU_SOURCE
#include "facet_descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

int facet_pipe(int *ends) {
#ifdef __APPLE__
  // A child that starts between these calls gets neither end, as it is given only its three streams.
  if (pipe(ends) != 0) return -1;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return 0;
#else
  return pipe2(ends, O_CLOEXEC);
#endif
}

/// Leaves the entries as they are if it fails.
static int poll_by_select(struct pollfd *entries, int count, int milliseconds) {
  fd_set readers, writers;
  FD_ZERO(&readers);
  FD_ZERO(&writers);
  int end = 0;
  for (struct pollfd *entry = entries; entry < entries + count; entry++) {
    if (entry->fd < 0) continue;
    if (entry->fd >= FD_SETSIZE) return errno = EINVAL, -1;
    if (entry->events & POLLIN) FD_SET(entry->fd, &readers);
    if (entry->events & POLLOUT) FD_SET(entry->fd, &writers);
    if (entry->fd >= end) end = entry->fd + 1;
  }
  struct timeval timeout = {.tv_sec = milliseconds / 1000, .tv_usec = milliseconds % 1000 * 1000};
  if (select(end, &readers, &writers, NULL, milliseconds < 0 ? NULL : &timeout) < 0) return -1;
  int ready = 0;
  for (struct pollfd *entry = entries; entry < entries + count; entry++) {
    if (entry->fd < 0) continue;
    entry->revents =
        entry->events & ((FD_ISSET(entry->fd, &readers) ? POLLIN : 0) | (FD_ISSET(entry->fd, &writers) ? POLLOUT : 0));
    ready += entry->revents != 0;
  }
  return ready;
}

int facet_poll(struct pollfd *entries, int count, int milliseconds) {
  int ready = poll(entries, (nfds_t)count, milliseconds);
  bool is_refused = false;
  for (int index = 0; ready > 0 && index < count; index++) is_refused |= (entries[index].revents & POLLNVAL) != 0;
  if (!is_refused) return ready;
  int selected = poll_by_select(entries, count, milliseconds);
  // If `select` refuses too, the descriptor is really closed, and `poll` has said which one it is.
  return selected >= 0 || errno == EINTR ? selected : ready;
}
