#include <stdio.h>
#include <string.h>

#include "facet.h"
#include "planner_host.h"

static void keep(void *answer, const char *line, size_t length) {
  snprintf(answer, 1024, "%.*s", (int)length, line);
}

int planner_ask(const char *config, const char *line, char *answer) {
  facet_session *session = facet_open(config, keep, answer);
  if (!session) return -1;
  facet_send(session, line, strlen(line));
  return facet_close(session);
}
