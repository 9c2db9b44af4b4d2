#ifndef FACET_TERMINAL_INTERNAL_H
#define FACET_TERMINAL_INTERNAL_H

#include "facet_terminal.h"

/// Writes what it can, and gives up on a reader that has stopped reading. Safe in a signal handler.
void facet_write_patiently(int descriptor, const void *bytes, size_t count);

/// The last captured line in which the Swift runtime gave a reason for trapping, or an empty string.
const char *facet_captured_trap(void);

/// Gives this thread a stack on which to handle the overflow of its own.
void facet_prepare_thread(void);

#endif
