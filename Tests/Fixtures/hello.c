#include <facet.h>
#include <stdio.h>
#include <string.h>

static void print(void *context, const char *line, size_t length) {
  fprintf(context, "%.*s\n", (int)length, line);
}

int main(void) {
  facet_session *session = facet_open("features: {counter: {settings: {start: 41}}}", print, stdout);
  if (!session) return 1;
  const char *line = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"snapshot\",\"params\":{\"feature\":\"counter\"}}";
  facet_send(session, line, strlen(line));
  return facet_close(session);
}
