// Finding the author's own line in the backtrace that the Swift runtime prints.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"

static int file = -1, original_output = -1, original_errors = -1;
static char found_place[1024], found_failure[256];

void facet_backtrace_begin(void) {
  char path[] = "/tmp/facet-backtrace-XXXXXX";
  if ((file = mkstemp(path)) < 0) return;
  unlink(path);
  original_output = dup(STDOUT_FILENO);
  original_errors = dup(STDERR_FILENO);
  // It writes to stdout, and in colour, if the program was started on a terminal.
  dup2(file, STDOUT_FILENO);
  dup2(file, STDERR_FILENO);
}

static bool is_authors(const char *path) {
  // This file's own path tells where Facet's sources were.
  static const char here[] = __FILE__;
  size_t root = 0;
  for (const char *found = here; (found = strstr(found, "/Sources/")); found++) root = (size_t)(found - here) + 1;
  bool is_beside_facet = root > 0 && !strncmp(path, here, root);
  if (is_beside_facet && (!strncmp(path + root, "Sources/", 8) || !strncmp(path + root, "Backends/", 9))) return false;
  return strstr(path, ".swift:") && !strstr(path, "/stdlib/") && !strstr(path, "/swift-foundation/");
}

/// A frame reads `3 [ra] 0x… update(_:_:) + 47 in tool at /src/Feature.swift:12:5`. `facet dev` makes the path relative.
static void read_frame(const char *line) {
  const char *failure = strstr(line, "Swift runtime failure: "), *place = strstr(line, " at ");
  if (failure && !*found_failure) {
    const char *end = strstr(failure, " in ");
    size_t length = end ? (size_t)(end - failure) : strlen(failure);
    memcpy(found_failure, failure, length < sizeof found_failure ? length : sizeof found_failure - 1);
  }
  if (place && !*found_place && is_authors(place + 4)) strncpy(found_place, place + 4, sizeof found_place - 1);
}

void facet_backtrace_end(const char **place, const char **failure) {
  *place = found_place;
  *failure = found_failure;
  if (file < 0) return;
  dup2(original_output, STDOUT_FILENO);
  dup2(original_errors, STDERR_FILENO);
  lseek(file, 0, SEEK_SET);
  char block[4096], line[4096];
  size_t length = 0;
  bool is_crashed_thread = false, is_in_color = false;
  for (ssize_t count; (count = read(file, block, sizeof block)) > 0;) {
    facet_write_patiently(STDERR_FILENO, block, (size_t)count);
    for (ssize_t index = 0; index < count; index++) {
      if (is_in_color || block[index] == '\033') {
        is_in_color = block[index] != 'm';
        continue;
      }
      if (block[index] != '\n') {
        if (length < sizeof line - 1) line[length++] = block[index];
        continue;
      }
      line[length] = 0;
      length = 0;
      if (!strncmp(line, "Thread ", 7)) is_crashed_thread = strstr(line, "crashed:");
      if (is_crashed_thread) read_frame(line);
    }
  }
}
