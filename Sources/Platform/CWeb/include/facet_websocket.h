// The server's side of a WebSocket, over wslay. It never blocks.
#ifndef FACET_WEBSOCKET_H
#define FACET_WEBSOCKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct facet_websocket facet_websocket;
typedef void (*facet_websocket_receiver)(void *context, const uint8_t *_Nullable text, size_t count);

/// A longer message than `limit` closes it, with the status 1009.
facet_websocket *_Nullable facet_websocket_new(int socket, size_t limit);
void facet_websocket_free(facet_websocket *websocket);

/// Takes bytes that were read, and passes on each text message that they complete. False if it has failed.
bool facet_websocket_receive(facet_websocket *websocket, const uint8_t *_Nullable bytes, size_t count,
                             facet_websocket_receiver receiver, void *context);

void facet_websocket_queue_text(facet_websocket *websocket, const uint8_t *_Nullable text, size_t count);
void facet_websocket_queue_close(facet_websocket *websocket, uint16_t status, const char *reason);
/// Writes as much as there is room for. False if it has failed.
bool facet_websocket_flush(facet_websocket *websocket);

bool facet_websocket_wants_read(facet_websocket *websocket);
bool facet_websocket_wants_write(facet_websocket *websocket);
size_t facet_websocket_queued_count(facet_websocket *websocket);

#pragma clang assume_nonnull end

#endif
