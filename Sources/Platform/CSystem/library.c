#include "facet_library.h"

#include <dlfcn.h>
#include <stdio.h>

#ifdef __APPLE__
// Given a bare name, dyld also looks in the working folder, which may be a stranger's.
static const char *const folders[] = {"/usr/lib/", "/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/"};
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
