// Starting a program takes extensions of posix_spawn that Swift does not import.
#ifndef FACET_SPAWN_H
#define FACET_SPAWN_H

#include <stdbool.h>
#include <sys/types.h>

/// Where one of a child's standard streams leads: to the file at `path` if there is one, else to `descriptor`.
typedef struct {
  const char *_Nullable path;
  int descriptor;
} facet_stream;

/// Starts the file `program` with no signal blocked or ignored, and no descriptor but its three `streams`.
/// If `detached`, it leads a new session and process group. Returns 0, or an error number.
int facet_spawn(pid_t *_Nonnull child, const char *_Nonnull program, char *_Nullable const *_Nonnull arguments,
                char *_Nullable const *_Nonnull environment, const char *_Nullable directory,
                const facet_stream *_Nonnull streams, bool detached);

/// Blocks until the child has ended, but leaves it to be reaped. Returns its status as a shell gives it.
int facet_await_exit(pid_t child);

#endif
