// Copies of this process that run features, so that a crash or a hang ends only the copy.
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

#include "internal.h"

int facet_fork(void) {
  // Or both processes would write what is buffered.
  facet_flush();
  pid_t child = fork();
  // An `async` main runs on a thread that blocks signals, by which the copy is stopped and reports a hang.
  sigset_t none;
  sigemptyset(&none);
  if (child == 0) pthread_sigmask(SIG_SETMASK, &none, NULL);
  return child;
}

int facet_fork_quietly(void) {
  int child = facet_fork();
  if (child != 0) return child;
  for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  int nowhere = open("/dev/null", O_RDWR);
  for (int descriptor = 0; descriptor < 3; descriptor++) dup2(nowhere, descriptor);
  return 0;
}

void facet_flush(void) { fflush(NULL); }

bool facet_has_had_threads(void) {
#if __has_include(<sys/single_threaded.h>)
  return !__libc_single_threaded;
#elif defined(__APPLE__)
  return pthread_is_threaded_np();
#else
  return true;
#endif
}

double facet_processor_seconds(void) {
  struct timespec time = {0};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
