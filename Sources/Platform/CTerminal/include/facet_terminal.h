// Giving the terminal back, whatever happens. It is in C because it runs in signal handlers.
#ifndef FACET_TERMINAL_H
#define FACET_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <termios.h>

#pragma clang assume_nonnull begin

/// Says how to put a non-blocking terminal back: write `bytes`, then apply `settings`.
void facet_rescue_arm(int terminal, const struct termios *settings, const unsigned char *bytes, size_t count);

/// Whether the terminal has yet to be put back.
bool facet_rescue_is_armed(void);

/// Puts the terminal back and ends the capture, once for each arming. Safe on any thread and in a signal handler.
void facet_rescue(void);

/// From now on, a crash or a call to `exit` rescues the terminal first. A crash then takes its usual course.
void facet_rescue_on_crash(void);

/// Points whichever of stdout and stderr are terminals at a pipe with a non-blocking `reader`.
void facet_capture_begin(int reader, int writer);

/// Empties the pipe, and keeps the end of what it held.
void facet_capture_drain(void);

/// Gives stdout and stderr back, and writes out what was kept.
void facet_capture_end(void);

/// Notes that this thread runs a feature's code, until the matching leave.
void facet_feature_enter(const char *name);

void facet_feature_leave(void);

/// The feature that this thread is running.
const char *_Nullable facet_feature_of_this_thread(void);

/// A feature that some thread is running.
const char *_Nullable facet_feature_of_any_thread(void);

#pragma clang assume_nonnull end

#endif
