// Facet's JSON protocol, served inside your own process.
//
// Threads. Each session has one thread of its own, which handles lines in the order that they were sent and
// calls the callback, one call at a time. Sessions share nothing, and any number may be open. No signal
// handler is installed. Effects run on further threads, which may outlast the session briefly, so do not unload
// the library.
//
// Ownership. Facet copies what it is given before a function returns. What it passes to the callback is its
// own, and valid only during that call.
#ifndef FACET_H
#define FACET_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct facet_session facet_session;

/// Receives one message: `length` bytes of UTF-8 and then a NUL, with no line feed.
///
/// It may call `facet_send`, but must not wait for the answer: the session handles nothing until it returns.
typedef void (*facet_callback)(void *context, const char *line, size_t length);

/// Opens a session. `config` is the text of a config.yaml, in UTF-8. `context` is passed to `callback`, and
/// must stay valid until `facet_close` returns.
///
/// On failure it calls `callback` once, on the calling thread, with a JSON-RPC error that says why, and
/// returns NULL.
facet_session *facet_open(const char *config, facet_callback callback, void *context);

/// Queues one line, with or without its line feed. Any thread may call it, and it never waits for the session.
void facet_send(facet_session *session, const char *line, size_t length);

/// Ends the input, waits until all that was sent has been answered, and frees the session. Effects that are
/// still running get 5 seconds. Once it returns, the callback is not called again.
///
/// Call it once, after every other thread's last `facet_send`. It returns 0; or 1 if the session failed; or the
/// status with which a feature asked to exit. Called from the callback, where it could never finish, it does
/// nothing and returns -1.
int facet_close(facet_session *session);

#ifdef __cplusplus
}
#endif

#endif
