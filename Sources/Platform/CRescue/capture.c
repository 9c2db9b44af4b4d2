// What is printed while the alternate screen is up would spoil it, and then vanish with it.
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"

static atomic_int source = -1;
/// Copies of the standard descriptors that were redirected, and otherwise zero.
static int originals[STDERR_FILENO + 1];

static char ring[1 << 16];
static size_t total;
static atomic_flag busy = ATOMIC_FLAG_INIT;
static char trap[512];

/// Waits for the ring, but not for ever: its holder may be the thread that crashed.
static void acquire(void) {
  for (int attempt = 0; attempt < 200 && atomic_flag_test_and_set(&busy); attempt++) poll(NULL, 0, 1);
}

/// Reads at most a full pipe, so that a thread that never stops printing cannot hold it up.
static void fill(void) {
  for (size_t limit = total + sizeof ring; total < limit;) {
    size_t offset = total % sizeof ring;
    ssize_t count = read(source, ring + offset, sizeof ring - offset);
    if (count <= 0) return;
    total += (size_t)count;
  }
}

static void find_trap(void) {
  char line[sizeof trap];
  size_t length = 0;
  trap[0] = 0;
  for (size_t index = total < sizeof ring ? 0 : total - sizeof ring; index < total; index++) {
    char byte = ring[index % sizeof ring];
    if (byte != '\n') {
      if (length < sizeof line - 1) line[length++] = byte;
      continue;
    }
    line[length] = 0;
    length = 0;
    if (strstr(line, "Fatal error") || strstr(line, "Precondition failed") || strstr(line, "Assertion failed")) {
      strcpy(trap, line);
    }
  }
}

const char *facet_captured_trap(void) { return trap; }

void facet_capture_begin(int reader, int writer) {
  source = reader;
  for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++) {
    int copy = isatty(standard) ? fcntl(standard, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) : -1;
    if (copy < 0) continue;
    originals[standard] = copy;
    dup2(writer, standard);
  }
}

void facet_capture_drain(void) {
  acquire();
  fill();
  atomic_flag_clear(&busy);
}

void facet_capture_end(void) {
  int destination = -1;
  for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++) {
    if (!originals[standard]) continue;
    dup2(originals[standard], standard);
    close(originals[standard]);
    originals[standard] = 0;
    destination = standard;
  }
  acquire();
  fill();
  size_t offset = total % sizeof ring;
  if (total >= sizeof ring) facet_write_patiently(destination, ring + offset, sizeof ring - offset);
  facet_write_patiently(destination, ring, offset);
  find_trap();
  total = 0;
  source = -1;
  atomic_flag_clear(&busy);
}
