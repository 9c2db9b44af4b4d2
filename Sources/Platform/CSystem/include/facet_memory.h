#ifndef FACET_MEMORY_H
#define FACET_MEMORY_H

/// Asks for the pages of a new buffer all at once, which is far cheaper than a fault for each. Only a hint.
void facet_prefault(void *_Nonnull start, long count);

#endif
