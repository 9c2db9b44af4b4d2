#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#include "facet_memory.h"

void facet_prefault(void *start, long count) {
#ifdef MADV_POPULATE_WRITE
  uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
  uintptr_t first = ((uintptr_t)start + page - 1) & ~(page - 1);
  uintptr_t end = ((uintptr_t)start + (uintptr_t)count) & ~(page - 1);
  // Not huge pages: a virtual machine gives its free ones back to the host, and getting them again is far slower.
  // Kernels before 5.14 refuse, and the pages then come one at a time.
  if (end > first) madvise((void *)first, end - first, MADV_POPULATE_WRITE);
#else
  (void)start, (void)count;
#endif
}

void facet_widen_pipe(int descriptor) {
#ifdef F_SETPIPE_SZ
  fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#else
  (void)descriptor;
#endif
}
