// The few system calls that Swift cannot make safely.
#ifndef FACET_SYSTEM_H
#define FACET_SYSTEM_H

#include "facet_descriptors.h"
#include "facet_spawn.h"
#include "facet_watch.h"

/// From now on, writes the number of `signal` as one byte to the non-blocking `descriptor` whenever it arrives.
void facet_forward_signal(int signal, int descriptor);

/// Gives `signal` back the handling that it had before it was forwarded.
void facet_stop_forwarding_signal(int signal);

#endif
