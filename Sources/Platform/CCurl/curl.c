#include "facet_curl.h"

// Its checking macros would rewrite the calls through `curl` below.
#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define FUNCTIONS(each)                                                                                 \
  each(global_init) each(easy_init) each(easy_setopt) each(easy_getinfo) each(easy_strerror)            \
  each(easy_cleanup) each(slist_append) each(slist_free_all) each(multi_init) each(multi_add_handle)    \
  each(multi_perform) each(multi_poll) each(multi_info_read) each(multi_remove_handle) each(multi_cleanup)

#define DECLARE(name) __typeof__(&curl_##name) name;
static struct { FUNCTIONS(DECLARE) } curl;
static char load_failure[256];

static void load(void) {
  const char *names[] = {"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib"};
  void *library = NULL;
  for (size_t index = 0; !library && index < sizeof names / sizeof *names; index++) {
    library = dlopen(names[index], RTLD_LAZY | RTLD_LOCAL);
  }
  const char *failure = library ? NULL : "libcurl is not installed (on Debian, it is the package libcurl4)";
#define FIND(name) \
  if (!failure && !(curl.name = dlsym(library, "curl_" #name))) failure = "libcurl is older than 7.66";
  FUNCTIONS(FIND)
  if (!failure && curl.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) failure = "libcurl did not start";
  if (failure) snprintf(load_failure, sizeof load_failure, "%s", failure);
}

static void tell(const facet_curl_exchange *exchange, facet_curl_part part, const char *text) {
  if (text) exchange->receive(exchange->context, part, text, strlen(text));
}

static size_t on_header(char *bytes, size_t one, size_t count, void *context) {
  const facet_curl_exchange *exchange = context;
  return exchange->receive(exchange->context, facet_curl_header, bytes, one * count) ? count : 0;
}

static size_t on_body(char *bytes, size_t one, size_t count, void *context) {
  const facet_curl_exchange *exchange = context;
  return exchange->receive(exchange->context, facet_curl_body, bytes, one * count) ? count : 0;
}

static void configure(CURL *easy, const facet_curl_exchange *exchange) {
  curl.easy_setopt(easy, CURLOPT_URL, exchange->url);
  curl.easy_setopt(easy, CURLOPT_CUSTOMREQUEST, exchange->method);
  if (strcmp(exchange->method, "HEAD") == 0) {
    curl.easy_setopt(easy, CURLOPT_NOBODY, 1L);
  } else if (exchange->body) {
    curl.easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)exchange->body_size);
    curl.easy_setopt(easy, CURLOPT_POSTFIELDS, exchange->body);
  }
  curl.easy_setopt(easy, CURLOPT_USERAGENT, "Facet");
  curl.easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
  curl.easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  curl.easy_setopt(easy, CURLOPT_TIMEOUT_MS, exchange->timeout_milliseconds);
  curl.easy_setopt(easy, CURLOPT_PROXY, exchange->proxy);
  curl.easy_setopt(easy, CURLOPT_NOPROXY, exchange->no_proxy);
  curl.easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
  if (exchange->certificates) curl.easy_setopt(easy, CURLOPT_CAINFO, exchange->certificates);
  curl.easy_setopt(easy, CURLOPT_HEADERFUNCTION, on_header);
  curl.easy_setopt(easy, CURLOPT_HEADERDATA, exchange);
  curl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, on_body);
  curl.easy_setopt(easy, CURLOPT_WRITEDATA, exchange);
}

// The multi interface, unlike curl_easy_perform, can sleep on a descriptor of ours as well as its own.
static CURLcode transfer(CURLM *multi, int interruption) {
  struct curl_waitfd waiter = {.fd = interruption, .events = CURL_WAIT_POLLIN};
  int count = 0;
  while (curl.multi_perform(multi, &count) == CURLM_OK) {
    CURLMsg *message = curl.multi_info_read(multi, &count);
    if (message && message->msg == CURLMSG_DONE) return message->data.result;
    if (curl.multi_poll(multi, &waiter, 1, 60000, NULL) != CURLM_OK) break;
    if (waiter.revents) return CURLE_ABORTED_BY_CALLBACK;
  }
  return CURLE_OUT_OF_MEMORY;
}

static facet_curl_outcome outcome(CURLcode code) {
  switch (code) {
  case CURLE_OK: return facet_curl_done;
  case CURLE_ABORTED_BY_CALLBACK: return facet_curl_stopped;
  case CURLE_OPERATION_TIMEDOUT: return facet_curl_timed_out;
  case CURLE_URL_MALFORMAT: return facet_curl_bad_url;
  case CURLE_COULDNT_RESOLVE_PROXY:
  case CURLE_COULDNT_RESOLVE_HOST:
  case CURLE_COULDNT_CONNECT: return facet_curl_unreachable;
  default: return facet_curl_failed;
  }
}

facet_curl_outcome facet_curl_perform(const facet_curl_exchange *exchange, long *status) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  if (*load_failure) {
    tell(exchange, facet_curl_reason, load_failure);
    return facet_curl_no_library;
  }

  CURL *easy = curl.easy_init();
  CURLM *multi = curl.multi_init();
  struct curl_slist *headers = NULL;
  bool ready = easy && multi;
  for (char *const *line = exchange->headers; ready && *line; line++) {
    struct curl_slist *longer = curl.slist_append(headers, *line);
    if (longer) headers = longer;
    ready = longer != NULL;
  }

  char reason[CURL_ERROR_SIZE] = "";
  CURLcode code = CURLE_OUT_OF_MEMORY;
  if (ready) {
    configure(easy, exchange);
    curl.easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl.easy_setopt(easy, CURLOPT_ERRORBUFFER, reason);
    if (curl.multi_add_handle(multi, easy) == CURLM_OK) code = transfer(multi, exchange->interruption);
    char *location = NULL;
    curl.easy_getinfo(easy, CURLINFO_RESPONSE_CODE, status);
    curl.easy_getinfo(easy, CURLINFO_REDIRECT_URL, &location);
    tell(exchange, facet_curl_location, location);
    curl.multi_remove_handle(multi, easy);
  }
  if (code != CURLE_OK) tell(exchange, facet_curl_reason, *reason ? reason : curl.easy_strerror(code));
  curl.easy_cleanup(easy);
  curl.multi_cleanup(multi);
  curl.slist_free_all(headers);
  return outcome(code);
}
