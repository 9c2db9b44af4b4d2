#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"

static struct {
  int terminal;
  struct termios settings;
  unsigned char bytes[256];
  size_t count;
} plan;
static atomic_bool armed;

static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
static struct sigaction earlier[NSIG];
static bool backtracer_is_configured;

void facet_write_patiently(int descriptor, const void *bytes, size_t count) {
  const char *rest = bytes;
  while (count > 0) {
    ssize_t written = write(descriptor, rest, count);
    struct pollfd room = {.fd = descriptor, .events = POLLOUT};
    if (written > 0) {
      rest += written;
      count -= (size_t)written;
    } else if (errno != EINTR && (errno != EAGAIN || poll(&room, 1, 250) == 0)) {
      return;
    }
  }
}

void facet_rescue_arm(int terminal, const struct termios *settings, const unsigned char *bytes, size_t count) {
  plan.terminal = terminal;
  plan.settings = *settings;
  plan.count = count < sizeof plan.bytes ? count : sizeof plan.bytes;
  memcpy(plan.bytes, bytes, plan.count);
  armed = true;
}

bool facet_rescue_is_armed(void) { return armed; }

void facet_rescue(void) {
  if (!atomic_exchange(&armed, false)) return;
  facet_write_patiently(plan.terminal, plan.bytes, plan.count);
  tcsetattr(plan.terminal, TCSANOW, &plan.settings);
  facet_capture_end();
}

static void say(const char *text) { facet_write_patiently(STDERR_FILENO, text, strlen(text)); }

/// Repeats a trap's message, which the stack trace after it has most likely pushed off the screen.
static void explain(int number) {
  const char *feature = facet_feature_of_this_thread();
  const char *cause = number == SIGSEGV || number == SIGBUS ? "a stack overflow or a bad pointer" : facet_captured_trap();
  const char *parts[] = {
      "error: ", feature ? "the feature '" : "the program", feature ? feature : "", feature ? "' crashed" : " crashed",
      *cause ? ":\n  " : "", cause, "\n",
  };
  for (size_t index = 0; index < sizeof parts / sizeof *parts; index++) say(parts[index]);
}

static void crashed(int number, siginfo_t *info, void *context) {
  struct sigaction next = earlier[number];
  sigaction(number, &next, NULL);
  facet_rescue();
  explain(number);
  // The runtime's own handler prints a long backtrace, and may not return.
  if (next.sa_handler != SIG_DFL && next.sa_handler != SIG_IGN) {
    // With a terminal for input it would then wait at a prompt, which only those who configure it expect.
    if (!backtracer_is_configured) dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    next.sa_flags & SA_SIGINFO ? next.sa_sigaction(number, info, context) : next.sa_handler(number);
    explain(number);
  }
  signal(number, SIG_DFL);
  raise(number);
}

static void exiting(void) {
  facet_capture_drain();
  fflush(NULL);
  facet_rescue();
}

static void install(void) {
  struct sigaction action = {.sa_sigaction = crashed, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigemptyset(&action.sa_mask);
  for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
    sigaction(crashes[index], &action, &earlier[crashes[index]]);
  }
  backtracer_is_configured = getenv("SWIFT_BACKTRACE");
  atexit(exiting);
}

void facet_rescue_on_crash(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, install);
  facet_prepare_thread();
}
