#include "library.h"

#include <dlfcn.h>
#include <pthread.h>

#include "facet_library.h"

facet_curl_functions facet_libcurl;
static const char *failure;

static void load(void) {
  void *library = facet_open_library("curl", 4);
  if (!library) library = facet_open_library("curl-gnutls", 4);
  if (!library) failure = "libcurl is not installed (on Debian, it is the package libcurl4)";
#define FIND(name) \
  if (!failure && !(facet_libcurl.name = dlsym(library, "curl_" #name))) failure = "libcurl is older than 7.66";
  FUNCTIONS(FIND)
  if (failure) return;
  facet_keep_openssl_at_exit(library);
  if (facet_libcurl.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) failure = "libcurl did not start";
}

const char *facet_curl_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return failure;
}
