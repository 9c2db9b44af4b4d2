#ifndef FACET_MEMORY_H
#define FACET_MEMORY_H

/// Asks for the pages of a new buffer all at once, which is far cheaper than a fault for each. Only a hint.
void facet_prefault(void *_Nonnull start, long count);

/// Gives a pipe more room, so that its writer and its reader need not take turns. Only a hint.
void facet_widen_pipe(int descriptor);

#endif
