#define _GNU_SOURCE
#include "facet_spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>

int facet_spawn(pid_t *child, const char *program, char *const *arguments, char *const *environment,
                const char *directory, const facet_stream *streams, bool detached) {
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_init(&attributes);
  short flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (detached ? POSIX_SPAWN_SETSID : 0);

  int error = 0;
  for (int number = 0; number < 3 && !error; number++) {
    facet_stream stream = streams[number];
    error = stream.path ? posix_spawn_file_actions_addopen(&actions, number, stream.path, O_RDWR, 0)
                        : posix_spawn_file_actions_adddup2(&actions, stream.descriptor, number);
  }
  if (!error && directory) error = posix_spawn_file_actions_addchdir_np(&actions, directory);
#ifdef __APPLE__
  flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
  if (!error) error = posix_spawn_file_actions_addclosefrom_np(&actions, 3);
#endif

  sigset_t none, all;
  sigemptyset(&none);
  // Unlike sigfillset, this covers the C library's own signals, which it would otherwise leave ignored.
  __builtin_memset(&all, 0xFF, sizeof all);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, flags);
  if (!error) error = posix_spawn(child, program, &actions, &attributes, arguments, environment);

  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

int facet_await_exit(pid_t child) {
  siginfo_t info;
  while (waitid(P_PID, (id_t)child, &info, WEXITED | WNOWAIT) != 0) {
    // With SIGCHLD ignored, the system discards the status.
    if (errno != EINTR) return 255;
  }
  return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
}
