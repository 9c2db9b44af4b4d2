#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "facet_system.h"

enum { deepest = 16 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
  /// All that have asked for the signal, the latest last.
  int descriptors[deepest];
  int count;
  /// The latest, for the handler, which cannot take the lock.
  atomic_int current;
  struct sigaction earlier;
} routes[NSIG];

static void forward(int signal) {
  int saved = errno;
  unsigned char byte = (unsigned char)signal;
  // A full pipe already holds enough to wake its reader.
  (void)!write(routes[signal].current, &byte, 1);
  errno = saved;
}

void facet_forward_signal(int signal, int descriptor) {
  pthread_mutex_lock(&lock);
  if (routes[signal].count < deepest) {
    routes[signal].current = routes[signal].descriptors[routes[signal].count++] = descriptor;
    struct sigaction action = {.sa_handler = forward, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    if (routes[signal].count == 1) sigaction(signal, &action, &routes[signal].earlier);
  }
  pthread_mutex_unlock(&lock);
}

void facet_stop_forwarding_signal(int signal, int descriptor) {
  pthread_mutex_lock(&lock);
  int *descriptors = routes[signal].descriptors;
  for (int index = 0; index < routes[signal].count; index++) {
    if (descriptors[index] != descriptor) continue;
    int count = --routes[signal].count;
    memmove(descriptors + index, descriptors + index + 1, (size_t)(count - index) * sizeof *descriptors);
    if (count > 0) {
      routes[signal].current = descriptors[count - 1];
    } else {
      sigaction(signal, &routes[signal].earlier, NULL);
    }
    break;
  }
  pthread_mutex_unlock(&lock);
}
