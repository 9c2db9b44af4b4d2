#include "facet_http.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "library.h"

enum { PLAIN_LIMIT = 128, IDLE_SECONDS = 10, HEADER_LIMIT = 32 << 10 };

struct facet_http_server {
  struct MHD_Daemon *daemon;
  facet_http_handlers handlers;
  /// The connections that have not been upgraded, oldest first. Only the server's thread uses them.
  struct MHD_Connection *plain[PLAIN_LIMIT];
  size_t plain_count;
};

struct facet_http_request {
  facet_http_server *server;
  struct MHD_Connection *connection;
  struct MHD_Response *response;
  unsigned status;
};

static int socket_of(struct MHD_Connection *connection) {
  return facet_mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void forget(facet_http_server *server, struct MHD_Connection *connection) {
  size_t kept = 0;
  for (size_t index = 0; index < server->plain_count; index++) {
    if (server->plain[index] != connection) server->plain[kept++] = server->plain[index];
  }
  server->plain_count = kept;
}

// A newcomer takes the place of the oldest, so that peers who say nothing, or say it slowly, lock nobody out.
static void on_connection(void *context, struct MHD_Connection *connection, void **unused,
                          enum MHD_ConnectionNotificationCode code) {
  facet_http_server *server = context;
  if (code == MHD_CONNECTION_NOTIFY_CLOSED) return forget(server, connection);
  if (server->plain_count == PLAIN_LIMIT) {
    shutdown(socket_of(server->plain[0]), SHUT_RDWR);
    forget(server, server->plain[0]);
  }
  server->plain[server->plain_count++] = connection;
}

static void on_upgrade(void *context, struct MHD_Connection *connection, void *unused, const char *early, size_t count,
                       MHD_socket lent, struct MHD_UpgradeResponseHandle *handle) {
  facet_http_server *server = context;
  forget(server, connection);
  // The library keeps a connection's buffers for as long as it has the socket. So it is left a dummy to close, and
  // nothing that it does to that reaches the peer.
  int own = fcntl(lent, F_DUPFD_CLOEXEC, 3), dummy = socket(AF_UNIX, SOCK_STREAM, 0), on = 1;
  if (own >= 0 && dummy >= 0 && dup2(dummy, lent) >= 0) {
    fcntl(own, F_SETFL, O_NONBLOCK);
    setsockopt(own, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(own, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    server->handlers.on_upgrade(server->handlers.context, lent, own, early, count);
  } else if (own >= 0) {
    close(own);
  }
  if (dummy >= 0) close(dummy);
  facet_mhd.upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload, size_t *upload_size,
                                  void **state) {
  // An answer to the first call would end the connection, which is right only for one that may send a body.
  if (!*state && !strcmp(method, "GET")) return *state = context, MHD_YES;
  if (*upload_size) return MHD_NO;
  facet_http_request request = {.server = context, .connection = connection};
  request.server->handlers.on_request(request.server->handlers.context, &request, method, path);
  if (!request.response) return MHD_NO;
  enum MHD_Result result = facet_mhd.queue_response(connection, request.status, request.response);
  facet_mhd.destroy_response(request.response);
  return result;
}

// A NUL would end the path, name or value early, and the rest would go unchecked. Left escaped, it matches nothing.
static size_t unescape(void *context, struct MHD_Connection *connection, char *text) {
  return strstr(text, "%00") ? strlen(text) : facet_mhd.http_unescape(text);
}

facet_http_server *facet_http_start(int listener, facet_http_handlers handlers) {
  facet_http_server *server = calloc(1, sizeof *server);
  if (!server) return NULL;
  server->handlers = handlers;
  server->daemon = facet_mhd.start_daemon(
      MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | MHD_ALLOW_UPGRADE, 0, NULL, NULL, on_request, server,
      MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
      MHD_OPTION_CONNECTION_LIMIT, 2u * PLAIN_LIMIT, MHD_OPTION_CONNECTION_TIMEOUT,
      (unsigned)IDLE_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_LIMIT,
      MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL, MHD_OPTION_END);
  if (server->daemon) return server;
  free(server);
  return NULL;
}

void facet_http_stop(facet_http_server *server) {
  facet_mhd.stop_daemon(server->daemon);
  free(server);
}

const char *facet_http_header(facet_http_request *request, const char *name) {
  return facet_mhd.lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *facet_http_query(facet_http_request *request, const char *name) {
  return facet_mhd.lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

int facet_http_socket(facet_http_request *request) { return socket_of(request->connection); }

void facet_http_respond(facet_http_request *request, unsigned status, const void *body, size_t count) {
  request->status = status;
  request->response = facet_mhd.create_response_from_buffer(count, (void *)body, MHD_RESPMEM_MUST_COPY);
}

void facet_http_upgrade(facet_http_request *request) {
  request->status = MHD_HTTP_SWITCHING_PROTOCOLS;
  request->response = facet_mhd.create_response_for_upgrade(on_upgrade, request->server);
}

void facet_http_add_header(facet_http_request *request, const char *name, const char *value) {
  if (request->response) facet_mhd.add_response_header(request->response, name, value);
}
