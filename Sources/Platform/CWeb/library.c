#include "library.h"

#include <dlfcn.h>
#include <pthread.h>

#include "facet_http.h"

facet_mhd_functions facet_mhd;
facet_wslay_functions facet_wslay;
static const char *failure;
static int (*zlib_compress)(void *output, unsigned long *size, const void *bytes, unsigned long count);

static void *open_either(const char *name, const char *other) {
  void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
  return library ? library : dlopen(other, RTLD_LAZY | RTLD_LOCAL);
}

static void load(void) {
  void *http = open_either("libmicrohttpd.so.12", "libmicrohttpd.12.dylib");
  void *frames = open_either("libwslay.so.1", "libwslay.1.dylib");
  void *zlib = open_either("libz.so.1", "libz.1.dylib");
  if (zlib) zlib_compress = dlsym(zlib, "compress");
  if (!http) failure = "libmicrohttpd is not installed (on Debian, it is the package libmicrohttpd12)";
  if (!frames) failure = "wslay is not installed (on Debian, it is the package libwslay1)";
#define FIND_HTTP(name) \
  if (!failure && !(facet_mhd.name = dlsym(http, "MHD_" #name))) failure = "libmicrohttpd lacks MHD_" #name;
#define FIND_FRAME(name) \
  if (!failure && !(facet_wslay.name = dlsym(frames, "wslay_event_" #name))) failure = "wslay lacks " #name;
  HTTP_FUNCTIONS(FIND_HTTP)
  FRAME_FUNCTIONS(FIND_FRAME)
}

const char *facet_web_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return failure;
}

size_t facet_http_deflate(const void *bytes, size_t count, void *output, size_t room) {
  unsigned long size = room;
  facet_web_load();
  return zlib_compress && zlib_compress(output, &size, bytes, count) == 0 ? size : 0;
}
