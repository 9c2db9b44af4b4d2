// Giving the terminal back and saying what crashed, whatever happens. It is in C because it runs in signal handlers.
#ifndef FACET_RESCUE_H
#define FACET_RESCUE_H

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

/// Writes what it can, and gives up on a reader that has stopped reading. Safe in a signal handler.
void facet_write_patiently(int descriptor, const void *_Nullable bytes, size_t count);

/// From now on, a crash or a call to `exit` rescues the terminal and ends the children first. A crash then takes
/// its usual course. `name_action` names the action that a feature was applying, in memory that is never freed.
void facet_rescue_on_crash(const char *_Nullable (*_Nonnull name_action)(void *action));

/// Points whichever of stdout and stderr are terminals at a pipe with a non-blocking `reader`.
void facet_capture_begin(int reader, int writer);

/// Empties the pipe, and keeps the end of what it held.
void facet_capture_drain(void);

/// Gives stdout and stderr back, and writes out what was kept.
void facet_capture_end(void);

/// Notes that this thread runs a feature's code, until the matching leave.
/// Returns whether it has kept `action`, which leaving then hands back.
bool facet_feature_enter(const char *name, void *_Nullable action);
void *_Nullable facet_feature_leave(void);

/// A feature that some thread is running.
const char *_Nullable facet_feature_of_any_thread(void);

/// Changes whenever any thread starts to run a feature's code.
unsigned facet_feature_entries(void);

/// From now on, a crash writes only to `descriptor`: its feature, its action or else the last one, its line of source
/// and its cause, with a tab after each of the five. The line needs the runtime's backtrace, which takes seconds.
void facet_report_crashes(int descriptor, bool finds_source_line);

/// Keeps an action that has been applied, for the report of a crash that follows. Hands back the one before.
void *_Nullable facet_exchange_last_action(void *_Nullable action);

/// Crashes the thread that is running a feature, or else the one that asked for reports, to learn where it is.
void facet_crash_hung_thread(void);

/// As `fork`, which Swift does not import.
int facet_fork(void);

/// As `fork`, for a copy whose output and crash nobody is to notice.
int facet_fork_quietly(void);

/// Writes out what the C library has buffered, such as the text of `print`.
void facet_flush(void);

/// Whether this process may have started a thread. A copy of it would lack that thread.
bool facet_has_had_threads(void);

/// The processor time that this process has used.
double facet_processor_seconds(void);

#pragma clang assume_nonnull end

#endif
