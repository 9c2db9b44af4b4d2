#include "library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>

#include "facet_library.h"

facet_curl_functions facet_libcurl;
static const char *failure;

// By default OpenSSL frees its tables at exit, under any thread that is still in a request.
static void keep_openssl_at_exit(void *library) {
  const uint64_t no_atexit = 0x00080000;  // OPENSSL_INIT_NO_ATEXIT
  int (*start)(uint64_t options, const void *settings) = dlsym(library, "OPENSSL_init_crypto");
  if (start) start(no_atexit, NULL);
}

static void load(void) {
  void *library = facet_open_library("curl", 4);
  if (!library) library = facet_open_library("curl-gnutls", 4);
  if (!library) failure = "libcurl is not installed (on Debian, it is the package libcurl4)";
#define FIND(name) \
  if (!failure && !(facet_libcurl.name = dlsym(library, "curl_" #name))) failure = "libcurl is older than 7.66";
  FUNCTIONS(FIND)
  if (failure) return;
  keep_openssl_at_exit(library);
  if (facet_libcurl.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) failure = "libcurl did not start";
}

const char *facet_curl_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return failure;
}
