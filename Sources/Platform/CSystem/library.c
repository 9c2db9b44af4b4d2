#include "facet_library.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __APPLE__
// Given a bare name, dyld also looks in the working folder, which may be a stranger's.
// Homebrew keeps libpq out of its usual folder.
static const char *const folders[] = {"/usr/lib/",       "/opt/homebrew/lib/",           "/usr/local/lib/",
                                      "/opt/local/lib/", "/opt/homebrew/opt/libpq/lib/", "/usr/local/opt/libpq/lib/"};
#define PATH_FORMAT "%slib%s.%d.dylib"
#else
// ld.so knows the system's folders, and looks in no other unless the environment names it.
static const char *const folders[] = {""};
#define PATH_FORMAT "%slib%s.so.%d"
#endif

void *facet_open_library(const char *name, int version) {
  void *library = NULL;
  for (size_t index = 0; !library && index < sizeof folders / sizeof *folders; index++) {
    char path[128];
    snprintf(path, sizeof path, PATH_FORMAT, folders[index], name, version);
    library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  }
  return library;
}

void facet_keep_openssl_at_exit(void *library) {
  const uint64_t no_atexit = 0x00080000;  // OPENSSL_INIT_NO_ATEXIT
  int (*start)(uint64_t options, const void *settings) = dlsym(library, "OPENSSL_init_crypto");
  if (start) start(no_atexit, NULL);
}
