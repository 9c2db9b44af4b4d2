// Opens, uses and closes the library 1,000 times, and prints what the process has gained by it.
#include <dirent.h>
#include <facet.h>
#include <malloc.h>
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
    // The timer is still running when the session is closed, and far from its next tick.
    facet_session *session = facet_open("features: {counter: {settings: {interval: 1h}}, todo: {}}", count_result, &results);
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
  run(50);  // The runtime fills its caches once.
  long bytes = (long)mallinfo2().uordblks, descriptors = entries("/proc/self/fd"), threads = entries("/proc/self/task");
  run(1000);
  printf("{\"bytes\":%ld,\"descriptors\":%ld,\"threads\":%ld}\n", (long)mallinfo2().uordblks - bytes,
         entries("/proc/self/fd") - descriptors, entries("/proc/self/task") - threads);
}
