// The few system calls that Swift cannot make safely.
#ifndef FACET_SYSTEM_H
#define FACET_SYSTEM_H

#include "facet_children.h"
#include "facet_descriptors.h"
#include "facet_socket.h"
#include "facet_spawn.h"
#include "facet_watch.h"

/// From now on, writes the number of `signal` as one byte to the non-blocking `descriptor` whenever it arrives.
/// Calls nest: the latest that has not been stopped gets the signal.
void facet_forward_signal(int signal, int descriptor);

/// Gives `signal` back to the descriptor that had it before, or else the handling that it had at first.
void facet_stop_forwarding_signal(int signal, int descriptor);

#endif
