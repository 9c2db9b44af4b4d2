#include "facet_websocket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "library.h"

struct facet_websocket {
  wslay_event_context_ptr frames;
  int socket;
  // These are set only during `facet_websocket_receive`.
  const uint8_t *unread;
  size_t unread_count;
  facet_websocket_receiver receiver;
  void *context;
};

static ssize_t fail(wslay_event_context_ptr frames, int error) { return facet_wslay.set_error(frames, error), -1; }

// wslay reads until there is no more, so it is given a bounded buffer rather than the socket.
static ssize_t on_read(wslay_event_context_ptr frames, uint8_t *buffer, size_t room, int flags, void *context) {
  facet_websocket *websocket = context;
  size_t count = room < websocket->unread_count ? room : websocket->unread_count;
  if (!count) return fail(frames, WSLAY_ERR_WOULDBLOCK);
  memcpy(buffer, websocket->unread, count);
  websocket->unread += count;
  websocket->unread_count -= count;
  return (ssize_t)count;
}

static ssize_t on_write(wslay_event_context_ptr frames, const uint8_t *bytes, size_t count, int flags, void *context) {
  ssize_t sent = send(((facet_websocket *)context)->socket, bytes, count, MSG_NOSIGNAL);
  if (sent >= 0) return sent;
  return fail(frames, errno == EAGAIN || errno == EINTR ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
}

static void on_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                       void *context) {
  facet_websocket *websocket = context;
  if (message->opcode == WSLAY_TEXT_FRAME) websocket->receiver(websocket->context, message->msg, message->msg_length);
  if (message->opcode == WSLAY_BINARY_FRAME) facet_websocket_queue_close(websocket, WSLAY_CODE_UNSUPPORTED_DATA, "");
}

facet_websocket *facet_websocket_new(int socket, size_t limit) {
  facet_websocket *websocket = calloc(1, sizeof *websocket);
  if (!websocket) return NULL;
  struct wslay_event_callbacks callbacks = {
      .recv_callback = on_read, .send_callback = on_write, .on_msg_recv_callback = on_message};
  if (facet_wslay.context_server_init(&websocket->frames, &callbacks, websocket)) return free(websocket), NULL;
  facet_wslay.config_set_max_recv_msg_length(websocket->frames, limit);
  websocket->socket = socket;
  return websocket;
}

void facet_websocket_free(facet_websocket *websocket) {
  facet_wslay.context_free(websocket->frames);
  free(websocket);
}

bool facet_websocket_receive(facet_websocket *websocket, const uint8_t *bytes, size_t count,
                             facet_websocket_receiver receiver, void *context) {
  websocket->unread = bytes;
  websocket->unread_count = count;
  websocket->receiver = receiver;
  websocket->context = context;
  return facet_wslay.recv(websocket->frames) == 0;
}

void facet_websocket_queue_text(facet_websocket *websocket, const uint8_t *text, size_t count) {
  facet_wslay.queue_msg(websocket->frames, &(struct wslay_event_msg){WSLAY_TEXT_FRAME, text, count});
}

void facet_websocket_queue_close(facet_websocket *websocket, uint16_t status, const char *reason) {
  facet_wslay.queue_close(websocket->frames, status, (const uint8_t *)reason, strlen(reason));
}

bool facet_websocket_flush(facet_websocket *websocket) { return facet_wslay.send(websocket->frames) == 0; }

bool facet_websocket_wants_read(facet_websocket *websocket) { return facet_wslay.want_read(websocket->frames); }

bool facet_websocket_wants_write(facet_websocket *websocket) { return facet_wslay.want_write(websocket->frames); }

size_t facet_websocket_queued_count(facet_websocket *websocket) {
  return facet_wslay.get_queued_msg_count(websocket->frames);
}
