#include "library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

#include "facet_http.h"

enum { gnutls_sha1 = 3 };

facet_mhd_functions facet_mhd;
facet_wslay_functions facet_wslay;
static int (*zlib_compress)(void *output, unsigned long *size, const void *bytes, unsigned long count);
static int (*gnutls_hash)(int algorithm, const void *bytes, size_t count, void *digest);
static char failure[160];

static void *find(const char *library, int version, const char *package, const char *symbol) {
  char name[64];
#ifdef __APPLE__
  snprintf(name, sizeof name, "lib%s.%d.dylib", library, version);
#else
  snprintf(name, sizeof name, "lib%s.so.%d", library, version);
#endif
  void *loaded = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
  void *found = loaded ? dlsym(loaded, symbol) : NULL;
  if (!found && !*failure) {
    snprintf(failure, sizeof failure, "the web backend needs %s (on Debian, it is the package %s)", name, package);
  }
  return found;
}

static void load(void) {
#define FIND_HTTP(name) facet_mhd.name = find("microhttpd", 12, "libmicrohttpd12", "MHD_" #name);
#define FIND_FRAME(name) facet_wslay.name = find("wslay", 1, "libwslay1", "wslay_event_" #name);
  HTTP_FUNCTIONS(FIND_HTTP)
  FRAME_FUNCTIONS(FIND_FRAME)
  // libmicrohttpd has loaded this one already.
  gnutls_hash = find("gnutls", 30, "libgnutls30", "gnutls_hash_fast");
  zlib_compress = find("z", 1, "zlib1g", "compress");
}

const char *facet_web_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return *failure ? failure : NULL;
}

size_t facet_http_deflate(const void *bytes, size_t count, void *output, size_t room) {
  unsigned long size = room;
  return !facet_web_load() && zlib_compress(output, &size, bytes, count) == 0 ? size : 0;
}

bool facet_http_sha1(const void *bytes, size_t count, uint8_t *digest) {
  return !facet_web_load() && gnutls_hash(gnutls_sha1, bytes, count, digest) == 0;
}
