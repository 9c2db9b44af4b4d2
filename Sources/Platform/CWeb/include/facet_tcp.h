// TCP sockets, whose addresses differ by platform.
#ifndef FACET_TCP_H
#define FACET_TCP_H

#include <stdbool.h>

/// One end of a socket.
typedef struct {
  /// In digits, with a NUL after it.
  char host[64];
  int port;
  bool is_loopback;
  /// Whether it stands for every address of this machine.
  bool is_wildcard;
} facet_tcp_address;

/// Returns a non-blocking descriptor; or -1, and sets `failure` to the cause.
int facet_tcp_listen(const char *_Nonnull host, int port, const char *_Nullable *_Nonnull failure);

/// Connects to a port of this machine. Returns a blocking descriptor, or -1 with `errno` set.
int facet_tcp_connect_to_loopback(int port);

facet_tcp_address facet_tcp_local_address(int socket);

/// Raises the limit on open descriptors towards `wanted`, and returns how many of those the process may have.
int facet_tcp_make_room(int wanted);

#endif
