// An HTTP server with a thread of its own, over libmicrohttpd.
#ifndef FACET_HTTP_H
#define FACET_HTTP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct facet_http_server facet_http_server;
typedef struct facet_http_request facet_http_request;

/// Both are called on the server's thread.
typedef struct {
  void *context;
  /// Must call `facet_http_respond` or `facet_http_upgrade`, or else the connection is closed.
  void (*on_request)(void *context, facet_http_request *request, const char *method, const char *path);
  /// Takes over a non-blocking socket, and the bytes that were read past the request. `former` is what
  /// `facet_http_socket` gave for that request.
  void (*on_upgrade)(void *context, int former, int socket, const char *_Nullable early, size_t count);
} facet_http_handlers;

/// Loads the libraries, the first time. Returns NULL, or why they cannot be used.
const char *_Nullable facet_web_load(void);

/// Serves a listening socket, which it then owns.
facet_http_server *_Nullable facet_http_start(int listener, facet_http_handlers handlers);
void facet_http_stop(facet_http_server *server);

const char *_Nullable facet_http_header(facet_http_request *request, const char *name);
const char *_Nullable facet_http_query(facet_http_request *request, const char *name);
int facet_http_socket(facet_http_request *request);

/// Starts the answer. The body is copied.
void facet_http_respond(facet_http_request *request, unsigned status, const void *_Nullable body, size_t count);
/// Starts an answer after which `on_upgrade` is called.
void facet_http_upgrade(facet_http_request *request);
/// Adds to an answer that has been started.
void facet_http_add_header(facet_http_request *request, const char *name, const char *value);

/// Compresses as HTTP's `deflate`. Returns the size, or 0 if it does not fit.
size_t facet_http_deflate(const void *_Nullable bytes, size_t count, void *_Nullable output, size_t room);
/// Writes the 20 bytes that a WebSocket's handshake asks for.
bool facet_http_sha1(const void *bytes, size_t count, uint8_t *digest);

#pragma clang assume_nonnull end

#endif
