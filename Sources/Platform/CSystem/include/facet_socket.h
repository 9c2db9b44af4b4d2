// Unix sockets, whose addresses and flags differ by platform. Each call returns -1 and sets errno on failure.
#ifndef FACET_SOCKET_H
#define FACET_SOCKET_H

#include <sys/types.h>

/// The most bytes that a socket's path may have.
int facet_socket_path_limit(void);

/// Creates a socket that only its owner can connect to. Like the next two, it returns a non-blocking descriptor.
int facet_socket_listen(const char *_Nonnull path);
int facet_socket_connect(const char *_Nonnull path);
int facet_socket_accept(int listener);

/// Writes, and fails with EPIPE rather than a signal if the peer has gone.
ssize_t facet_socket_send(int socket, const void *_Nullable bytes, size_t count);

#endif
