#include "facet_children.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>

// Each child also takes a thread and several descriptors, so those run out first.
enum { most = 4096 };

static _Atomic pid_t targets[most];
static atomic_bool has_ended;
static atomic_int starting;

static void replace(pid_t old, pid_t new) {
  for (int index = 0; index < most; index++) {
    pid_t expected = old;
    if (atomic_compare_exchange_strong(&targets[index], &expected, new)) return;
  }
}

bool facet_children_will_start(void) {
  starting++;
  return !has_ended;
}

void facet_children_did_start(void) { starting--; }

void facet_children_add(pid_t target) {
  replace(0, target);
  if (has_ended) kill(target, SIGKILL);
}

void facet_children_remove(pid_t target) { replace(target, 0); }

/// Returns whether any was there to be signalled.
static bool signal_all(int number) {
  bool found = false;
  for (int index = 0; index < most; index++) {
    pid_t target = targets[index];
    if (!target) continue;
    // One that has ended counts as present until it is reaped.
    waitpid(abs(target), NULL, WNOHANG);
    if (kill(target, number) == 0) {
      found = true;
    } else {
      replace(target, 0);
    }
  }
  return found;
}

void facet_children_end(void) {
  has_ended = true;
  // The wait has a limit, as the thread that is starting one may be the one that has crashed.
  for (int attempt = 0; attempt < 200 && starting > 0; attempt++) poll(NULL, 0, 5);
  if (!signal_all(SIGTERM)) return;
  // A stopped process acts on nothing but SIGKILL.
  signal_all(SIGCONT);
  for (int attempt = 0; attempt < 200 && signal_all(0); attempt++) poll(NULL, 0, 5);
  signal_all(SIGKILL);
}
