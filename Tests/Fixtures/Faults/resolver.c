// A resolver that asks nobody. It knows bücher.test as the loopback, and never answers for slow.test.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints, struct addrinfo **found) {
  while (!strcmp(name, "slow.test")) pause();
  if (strcmp(name, "xn--bcher-kva.test") != 0 && strcmp(name, "127.0.0.1") != 0) return EAI_NONAME;
  return ((__typeof__(&getaddrinfo))dlsym(RTLD_NEXT, "getaddrinfo"))("127.0.0.1", service, hints, found);
}
