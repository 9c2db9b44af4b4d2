// With FAILING_READS="ERRNO FIRST LAST", those reads of the state file fail, and "read failed" is printed.
// With SHOW_SYNCS, each sync and each removal is printed.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static const char *name_of(int descriptor) {
  static _Thread_local char path[4096];
  char link[32];
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  ssize_t length = readlink(link, path, sizeof path - 1);
  path[length < 0 ? 0 : length] = 0;
  return basename(path);
}

ssize_t pread64(int descriptor, void *bytes, size_t count, off64_t offset) {
  static _Atomic int reads;
  const char *plan = getenv("FAILING_READS");
  int error, first, last;
  if (plan && sscanf(plan, "%d %d %d", &error, &first, &last) == 3 && !strcmp(name_of(descriptor), "state.sqlite")) {
    int number = ++reads;
    if (first <= number && number <= last) {
      fputs("read failed\n", stderr);
      return errno = error, -1;
    }
  }
  return REAL(pread64)(descriptor, bytes, count, offset);
}

static void show(const char *verb, const char *name) {
  if (getenv("SHOW_SYNCS")) fprintf(stderr, "%s %s\n", verb, name);
}

int fsync(int descriptor) { return show("sync", name_of(descriptor)), REAL(fsync)(descriptor); }
int fdatasync(int descriptor) { return show("sync", name_of(descriptor)), REAL(fdatasync)(descriptor); }
int unlink(const char *path) { return show("remove", basename(path)), REAL(unlink)(path); }
