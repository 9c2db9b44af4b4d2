#include "facet_tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

static int listen_at(const struct addrinfo *address) {
  int descriptor = socket(address->ai_family, SOCK_STREAM, 0), on = 1;
  if (descriptor < 0) return -1;
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  fcntl(descriptor, F_SETFL, O_NONBLOCK);
  // So that a new run can have the port of one that has just ended.
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  if (address->ai_family == AF_INET6) setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
  if (!bind(descriptor, address->ai_addr, address->ai_addrlen) && !listen(descriptor, SOMAXCONN)) return descriptor;
  int error = errno;
  close(descriptor);
  return errno = error, -1;
}

int facet_tcp_listen(const char *host, int port, const char **failure) {
  char service[16];
  snprintf(service, sizeof service, "%d", port);
  struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
  int status = getaddrinfo(host, service, &hints, &found);
  if (status) return *failure = gai_strerror(status), -1;
  int descriptor = listen_at(found);
  if (descriptor < 0) *failure = strerror(errno);
  freeaddrinfo(found);
  return descriptor;
}

int facet_tcp_connect_to_loopback(int port) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  if (descriptor < 0) return -1;
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  if (!connect(descriptor, (struct sockaddr *)&address, sizeof address)) return descriptor;
  int error = errno;
  close(descriptor);
  return errno = error, -1;
}

facet_tcp_address facet_tcp_local_address(int socket) {
  facet_tcp_address address = {0};
  struct sockaddr_storage storage;
  socklen_t size = sizeof storage;
  char service[16];
  if (getsockname(socket, (struct sockaddr *)&storage, &size) ||
      getnameinfo((struct sockaddr *)&storage, size, address.host, sizeof address.host, service, sizeof service,
                  NI_NUMERICHOST | NI_NUMERICSERV)) {
    return (facet_tcp_address){0};
  }
  address.port = atoi(service);
  address.is_loopback = !strncmp(address.host, "127.", 4) || !strcmp(address.host, "::1");
  address.is_wildcard = !strcmp(address.host, "0.0.0.0") || !strcmp(address.host, "::");
  return address;
}

int facet_tcp_make_room(int wanted) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_NOFILE, &limit) || limit.rlim_cur >= (rlim_t)wanted) return wanted;
  struct rlimit raised = {limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted, limit.rlim_max};
  return (int)(setrlimit(RLIMIT_NOFILE, &raised) ? limit.rlim_cur : raised.rlim_cur);
}
