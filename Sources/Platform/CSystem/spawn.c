#define _GNU_SOURCE
#include "facet_spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#ifdef __APPLE__
#include <TargetConditionals.h>
#endif

#if (defined(__APPLE__) && TARGET_OS_IPHONE) || (defined(__ANDROID__) && __ANDROID_API__ < 34)
// An app there may start no program, or none in a folder of its choice. An embedded workspace starts none.
int facet_spawn(pid_t *child, const char *program, char *const *arguments, char *const *environment,
                const char *directory, const facet_stream *streams, bool detached) {
  return ENOTSUP;
}
#else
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
#if defined(POSIX_SPAWN_CLOEXEC_DEFAULT)
  flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#elif __GLIBC__ == 2 && __GLIBC_MINOR__ >= 34
  if (!error) error = posix_spawn_file_actions_addclosefrom_np(&actions, 3);
#endif  // Elsewhere, as with musl, a child keeps what this process inherited. All that it opens is closed on exec.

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
#endif

int facet_await_exit(pid_t child) {
  while (true) {
    siginfo_t info;
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOWAIT) != 0) {
      // With SIGCHLD ignored, the system discards the status.
      if (errno != EINTR) return 255;
    } else if (info.si_code == CLD_EXITED) {
      return info.si_status;
    } else if (info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED) {
      return 128 + info.si_status;
    } else {
      // Darwin also tells of a child that has stopped, and would tell again until that news is taken.
      waitid(P_PID, (id_t)child, &info, WSTOPPED | WNOHANG);
    }
  }
}
