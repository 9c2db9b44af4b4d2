#include "facet_postgres.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>

#include "facet_library.h"

static facet_libpq functions;
static bool is_loaded;

static void load(void) {
  void *library = facet_open_library("pq", 5);
  if (!library) return;
#define FIND(result, name, ...) \
  if (!(functions.name = dlsym(library, "PQ" #name))) return;
  FACET_PG_FUNCTIONS(FIND)
  facet_keep_openssl_at_exit(library);
  is_loaded = true;
}

const facet_libpq *facet_load_libpq(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return is_loaded ? &functions : 0;
}
