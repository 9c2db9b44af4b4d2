// The calls on descriptors that differ between systems.
#ifndef FACET_DESCRIPTORS_H
#define FACET_DESCRIPTORS_H

#include <poll.h>

/// As `pipe`, with both ends closed on exec.
int facet_pipe(int *_Nonnull ends);

/// As `poll` for POLLIN and POLLOUT, but also for devices such as /dev/tty, which Darwin's `poll` refuses.
int facet_poll(struct pollfd *_Nullable entries, int count, int milliseconds);

#endif
