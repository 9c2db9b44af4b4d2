// Opens, uses and closes the library many times, and prints the descriptors and threads that this has added.
// It is built with LeakSanitizer, which fails it at exit if any memory was lost.
#include <dirent.h>
#include <facet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUEST(method, params) "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" method "\",\"params\":" params "}"

static const char *const requests[] = {
    REQUEST("subscribe", "{\"feature\":\"counter\"}"),
    REQUEST("send", "{\"feature\":\"counter\",\"action\":\"toggleAuto\"}"),
    REQUEST("send", "{\"feature\":\"todo\",\"action\":\"add\",\"args\":{\"title\":\"Milk\"}}"),
    REQUEST("open", "{\"plugin\":\"counter\"}"),
};
enum { request_count = sizeof requests / sizeof *requests };

static void count_result(void *count, const char *line, size_t length) {
  if (strlen(line) == length && strstr(line, "\"result\":")) ++*(int *)count;
}

static void run(int times) {
  while (times--) {
    int results = 0;
    facet_session *session = facet_open("features: {counter: {}, todo: {}}", count_result, &results);
    for (int i = 0; i < request_count; i++) facet_send(session, requests[i], strlen(requests[i]));
    if (facet_close(session) != 0 || results != request_count) exit(1);
  }
}

static long entries(const char *path) {
  DIR *folder = opendir(path);
  long count = 0;
  while (readdir(folder)) count++;
  closedir(folder);
  return count;
}

int main(void) {
  run(10);  // The runtime starts its own threads once.
  long descriptors = entries("/proc/self/fd"), threads = entries("/proc/self/task");
  // Past 512 threads, LeakSanitizer moves a table that it reads with no lock, and may crash. A session has two.
  run(200);
  printf("{\"descriptors\":%ld,\"threads\":%ld}\n", entries("/proc/self/fd") - descriptors,
         entries("/proc/self/task") - threads);
}
