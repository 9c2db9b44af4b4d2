#ifndef FACET_ALLOCATIONS_H
#define FACET_ALLOCATIONS_H

/// How often this thread has called `malloc`, or -1 where that cannot be counted.
long facet_allocation_count(void);

#endif
