#ifndef FACET_RESCUE_INTERNAL_H
#define FACET_RESCUE_INTERNAL_H

#include <pthread.h>

#include "facet_rescue.h"

/// The feature that this thread is running, and the action that it is applying.
const char *facet_feature_of_this_thread(void);
void *facet_action_of_this_thread(void);

/// If some thread is running a feature, gives that thread and the action that it is applying.
void facet_find_busy_thread(pthread_t *thread, void **action);

/// Sends stdout and stderr to a file, so that the runtime's backtrace can be read.
void facet_backtrace_begin(void);

/// Gives them back, and writes the backtrace to stderr. Finds the innermost source line that is neither Swift's
/// nor Facet's, and the failure that an optimized build names as a frame. Either may be empty.
void facet_backtrace_end(const char **place, const char **failure);

/// The last captured line in which the Swift runtime gave a reason for trapping, or an empty string.
const char *facet_captured_trap(void);

/// Gives this thread a stack on which to handle the overflow of its own.
void facet_prepare_thread(void);

#endif
