#include "library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

#include "facet_http.h"
#include "facet_library.h"

enum { gnutls_sha1 = 3 };

facet_mhd_functions facet_mhd;
facet_wslay_functions facet_wslay;
static int (*zlib_compress)(void *output, unsigned long *size, const void *bytes, unsigned long count);
static int (*gnutls_hash)(int algorithm, const void *bytes, size_t count, void *digest);
static char failure[160];

static void *find(void *library, const char *name, const char *package, const char *symbol) {
  void *found = library ? dlsym(library, symbol) : NULL;
  if (!found && !*failure) {
    snprintf(failure, sizeof failure, "the web backend needs lib%s (on Debian, it is the package %s)", name, package);
  }
  return found;
}

static void load(void) {
  void *mhd = facet_open_library("microhttpd", 12);
  // Debian numbers it 1. Homebrew and openSUSE keep its authors' 0.
  void *wslay = facet_open_library("wslay", 1);
  if (!wslay) wslay = facet_open_library("wslay", 0);
#define FIND_HTTP(name) facet_mhd.name = find(mhd, "microhttpd", "libmicrohttpd12", "MHD_" #name);
#define FIND_FRAME(name) facet_wslay.name = find(wslay, "wslay", "libwslay1", "wslay_event_" #name);
  HTTP_FUNCTIONS(FIND_HTTP)
  FRAME_FUNCTIONS(FIND_FRAME)
  // libmicrohttpd has loaded this one already.
  gnutls_hash = find(facet_open_library("gnutls", 30), "gnutls", "libgnutls30", "gnutls_hash_fast");
  zlib_compress = find(facet_open_library("z", 1), "z", "zlib1g", "compress");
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
