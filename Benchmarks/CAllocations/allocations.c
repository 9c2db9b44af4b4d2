#include <stdlib.h>

#include "facet_allocations.h"

#ifdef __GLIBC__
extern void *__libc_malloc(size_t size);

static _Thread_local long count;

// Takes the place of the C library's, for the whole program.
void *malloc(size_t size) {
  count++;
  return __libc_malloc(size);
}

long facet_allocation_count(void) { return count; }
#else
long facet_allocation_count(void) { return -1; }
#endif
