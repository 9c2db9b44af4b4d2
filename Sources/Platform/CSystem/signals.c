#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "facet_system.h"

static volatile sig_atomic_t descriptors[NSIG];
static struct sigaction earlier[NSIG];

static void forward(int signal) {
  int saved = errno;
  unsigned char byte = (unsigned char)signal;
  // A full pipe already holds enough to wake its reader.
  (void)!write(descriptors[signal], &byte, 1);
  errno = saved;
}

void facet_forward_signal(int signal, int descriptor) {
  struct sigaction action = {.sa_handler = forward, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  descriptors[signal] = descriptor;
  sigaction(signal, &action, &earlier[signal]);
}

void facet_stop_forwarding_signal(int signal) { sigaction(signal, &earlier[signal], NULL); }
