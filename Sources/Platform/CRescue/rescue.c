#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "facet_descriptors.h"
#include "internal.h"

static struct {
  int terminal;
  struct termios settings;
  unsigned char bytes[256];
  size_t count;
} plan;
static atomic_bool armed;

void facet_write_patiently(int descriptor, const void *bytes, size_t count) {
  for (const char *rest = bytes; count > 0;) {
    // Asked first, and for a little at a time, as the descriptor may be one that blocks.
    struct pollfd room = {.fd = descriptor, .events = POLLOUT};
    if (descriptor < 0 || facet_poll(&room, 1, 250) == 0) return;
    ssize_t written = write(descriptor, rest, count < 256 ? count : 256);
    if (written > 0) {
      rest += written;
      count -= (size_t)written;
    } else if (errno != EINTR && errno != EAGAIN) {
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
