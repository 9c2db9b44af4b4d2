#include "facet_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

int facet_socket_path_limit(void) { return (int)sizeof((struct sockaddr_un){0}).sun_path - 1; }

static int prepared(int descriptor) {
  if (descriptor < 0) return -1;
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  fcntl(descriptor, F_SETFL, O_NONBLOCK);
  return descriptor;
}

static int open_at(const char *path, bool listens) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (strlen(path) >= sizeof address.sun_path) return errno = ENAMETOOLONG, -1;
  strcpy(address.sun_path, path);
  int descriptor = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
  if (descriptor < 0) return -1;
  struct sockaddr *named = (struct sockaddr *)&address;
  // Nobody can connect before `listen`, so the mode is set in time.
  bool failed = listens ? bind(descriptor, named, sizeof address) || chmod(path, 0600) || listen(descriptor, SOMAXCONN)
                        : connect(descriptor, named, sizeof address);
  if (!failed) return descriptor;
  int error = errno;
  close(descriptor);
  return errno = error, -1;
}

int facet_socket_listen(const char *path) { return open_at(path, true); }

int facet_socket_connect(const char *path) { return open_at(path, false); }

int facet_socket_accept(int listener) { return prepared(accept(listener, NULL, NULL)); }

ssize_t facet_socket_send(int socket, const void *bytes, size_t count) {
  return send(socket, bytes, count, MSG_NOSIGNAL);
}
