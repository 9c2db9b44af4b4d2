#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "facet_children.h"
#include "internal.h"

static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
static struct sigaction earlier[NSIG];
static bool backtracer_is_interactive;
static const char *(*_Atomic action_namer)(void *);
static struct {
  int descriptor;
  bool finds_source_line;
  pthread_t thread;
  void *_Atomic last_action;
  atomic_bool has_named;
  const char *action_name, *last_action_name;
} reports = {.descriptor = -1};

static void say(const char *text) { facet_write_patiently(STDERR_FILENO, text, strlen(text)); }

static void say_if_known(const char *before, const char *text, const char *after) {
  if (!text || !*text) return;
  say(before);
  say(text);
  say(after);
}

static void explain(const char *action, const char *place, const char *cause) {
  const char *feature = facet_feature_of_this_thread();
  say(feature ? "error: " : "error: the program");
  say_if_known("the feature '", feature, "'");
  say(" crashed");
  say_if_known(" in the action '", action, "'");
  say_if_known("\n  at ", place, "");
  say_if_known("\n  ", cause, "");
  say("\n");
}

/// Naming allocates, and the heap may be locked. The alarm then ends the process, so that nobody waits for it.
static void name_for_report(void *applied) {
  if (atomic_exchange(&reports.has_named, true)) return;
  alarm(5);
  void *last = applied ? NULL : facet_exchange_last_action(NULL);
  if (applied) reports.action_name = action_namer(applied);
  if (last) reports.last_action_name = action_namer(last);
  alarm(120);
}

static void report(const char *place, const char *cause) {
  const char *fields[] = {facet_feature_of_this_thread(), reports.action_name, reports.last_action_name, place, cause};
  for (size_t index = 0; index < sizeof fields / sizeof *fields; index++) {
    if (fields[index]) facet_write_patiently(reports.descriptor, fields[index], strlen(fields[index]));
    facet_write_patiently(reports.descriptor, "\t", 1);
  }
}

static void crashed(int number, siginfo_t *info, void *context) {
  struct sigaction next = earlier[number];
  sigaction(number, &next, NULL);
  facet_rescue();
  facet_children_end();
  bool is_fault = number == SIGSEGV || number == SIGBUS;
  const char *cause = is_fault ? "a stack overflow or a bad pointer" : facet_captured_trap();
  // Naming it allocates, which is safe after a trap, but not where the heap may be locked or spoilt.
  void *applied = number == SIGILL || number == SIGTRAP ? facet_action_of_this_thread() : NULL;
  bool is_reported = reports.descriptor >= 0;
  const char *action = applied && !is_reported ? action_namer(applied) : NULL;
  if (is_reported) name_for_report(facet_action_of_this_thread());
  bool has_backtracer = next.sa_handler != SIG_DFL && next.sa_handler != SIG_IGN;
  const char *place = NULL, *failure = NULL;
  // The runtime's own handler takes seconds to print a backtrace, which pushes this off the screen.
  if (!is_reported) explain(action, NULL, cause);
  // After a stack overflow it can crash in its turn, and take the report with it.
  if (has_backtracer && (!is_reported || (reports.finds_source_line && !is_fault))) {
    if (is_reported) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    if (is_reported || !backtracer_is_interactive) {
      // With a terminal for input, it would wait at a prompt.
      dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
      facet_backtrace_begin();
    }
    next.sa_flags & SA_SIGINFO ? next.sa_sigaction(number, info, context) : next.sa_handler(number);
    facet_backtrace_end(&place, &failure);
    explain(action, place, *cause ? cause : failure);
  }
  if (is_reported) {
    report(place, *cause ? cause : failure);
    _exit(128 + number);
  }
  signal(number, SIG_DFL);
  raise(number);
}

static void exiting(void) {
  facet_capture_drain();
  fflush(NULL);
  facet_children_end();
  facet_rescue();
}

static void install(void) {
  struct sigaction action = {.sa_sigaction = crashed, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigemptyset(&action.sa_mask);
  for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
    sigaction(crashes[index], &action, &earlier[crashes[index]]);
  }
  const char *settings = getenv("SWIFT_BACKTRACE");
  backtracer_is_interactive = settings && strstr(settings, "interactive=") && !strstr(settings, "interactive=no");
  atexit(exiting);
}

void facet_rescue_on_crash(const char *(*name_action)(void *)) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  action_namer = name_action;
  pthread_once(&once, install);
  facet_prepare_thread();
}

void facet_report_crashes(int descriptor, bool finds_source_line) {
  reports.descriptor = descriptor;
  reports.finds_source_line = finds_source_line;
  reports.thread = pthread_self();
}

void *facet_exchange_last_action(void *action) { return atomic_exchange(&reports.last_action, action); }

void facet_crash_hung_thread(void) {
  pthread_t thread = reports.thread;
  void *applied = NULL;
  facet_find_busy_thread(&thread, &applied);
  // Named on this thread, as the other may be stopped while it holds the heap's lock.
  name_for_report(applied);
  pthread_kill(thread, SIGABRT);
}
