#include "facet_curl.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "library.h"

#define curl facet_libcurl

/// What libcurl holds for one exchange. It can outlast the call that made it.
typedef struct {
  /// NULL once that call has returned.
  const facet_curl_exchange *exchange;
  CURL *easy;
  CURLM *multi;
  struct curl_slist *headers;
  char reason[CURL_ERROR_SIZE];
} handles;

static void tell(const facet_curl_exchange *exchange, facet_curl_part part, const char *text) {
  if (text) exchange->receive(exchange->context, part, text, strlen(text));
}

static size_t on_header(char *bytes, size_t one, size_t count, void *context) {
  const facet_curl_exchange *exchange = ((handles *)context)->exchange;
  return exchange && exchange->receive(exchange->context, facet_curl_header, bytes, one * count) ? count : 0;
}

static size_t on_body(char *bytes, size_t one, size_t count, void *context) {
  const facet_curl_exchange *exchange = ((handles *)context)->exchange;
  return exchange && exchange->receive(exchange->context, facet_curl_body, bytes, one * count) ? count : 0;
}

static void configure_trust(CURL *easy, const facet_curl_exchange *exchange) {
  if (exchange->certificates) curl.easy_setopt(easy, CURLOPT_CAINFO, exchange->certificates);
  if (exchange->certificate_folder) curl.easy_setopt(easy, CURLOPT_CAPATH, exchange->certificate_folder);
  if (exchange->trusts_only_file) curl.easy_setopt(easy, CURLOPT_CAPATH, NULL);
  if (!exchange->is_insecure) return;
  curl.easy_setopt(easy, CURLOPT_SSL_VERIFYPEER, 0L);
  curl.easy_setopt(easy, CURLOPT_SSL_VERIFYHOST, 0L);
}

static bool load_cookies(CURL *easy, const facet_curl_exchange *exchange) {
  // An empty name starts the cookie engine, and reads no file.
  curl.easy_setopt(easy, CURLOPT_COOKIEFILE, "");
  curl.easy_setopt(easy, CURLOPT_COOKIE, exchange->own_cookies);
  char *lines = strdup(exchange->cookies), *rest = lines, *line;
  if (!lines) return false;
  while ((line = strsep(&rest, "\n"))) {
    if (*line) curl.easy_setopt(easy, CURLOPT_COOKIELIST, line);
  }
  free(lines);
  return true;
}

static void tell_cookies(CURL *easy, const facet_curl_exchange *exchange) {
  struct curl_slist *all = NULL;
  curl.easy_getinfo(easy, CURLINFO_COOKIELIST, &all);
  for (struct curl_slist *cookie = all; cookie; cookie = cookie->next) tell(exchange, facet_curl_cookie, cookie->data);
  curl.slist_free_all(all);
}

static void configure(handles *held) {
  CURL *easy = held->easy;
  const facet_curl_exchange *exchange = held->exchange;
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
  curl.easy_setopt(easy, CURLOPT_PROXY, exchange->proxy);
  curl.easy_setopt(easy, CURLOPT_NOPROXY, exchange->no_proxy);
  curl.easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
  configure_trust(easy, exchange);
  curl.easy_setopt(easy, CURLOPT_HTTPHEADER, held->headers);
  curl.easy_setopt(easy, CURLOPT_ERRORBUFFER, held->reason);
  curl.easy_setopt(easy, CURLOPT_HEADERFUNCTION, on_header);
  curl.easy_setopt(easy, CURLOPT_HEADERDATA, held);
  curl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, on_body);
  curl.easy_setopt(easy, CURLOPT_WRITEDATA, held);
}

static long long milliseconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

// The multi interface, unlike curl_easy_perform, can sleep on a descriptor of ours as well as its own. The
// deadline is kept here because libcurl, at a timeout of its own, waits for the lookup of the name to end.
static CURLcode transfer(handles *held, long long deadline) {
  CURLM *multi = held->multi;
  if (curl.multi_add_handle(multi, held->easy) != CURLM_OK) return CURLE_OUT_OF_MEMORY;
  struct curl_waitfd waiter = {.fd = held->exchange->interruption, .events = CURL_WAIT_POLLIN};
  int count = 0;
  while (curl.multi_perform(multi, &count) == CURLM_OK) {
    CURLMsg *message = curl.multi_info_read(multi, &count);
    if (message && message->msg == CURLMSG_DONE) return message->data.result;
    long long remaining = deadline - milliseconds_now();
    if (remaining <= 0) return CURLE_OPERATION_TIMEDOUT;
    if (curl.multi_poll(multi, &waiter, 1, remaining < 60000 ? (int)remaining : 60000, NULL) != CURLM_OK) break;
    if (waiter.revents) return CURLE_ABORTED_BY_CALLBACK;
  }
  return CURLE_OUT_OF_MEMORY;
}

// For each new connection OpenSSL parses the system's whole bundle of authorities, which takes some 40 ms. From the
// system's folder it reads only the one that it needs. Returns the bundle if that folder now stands in for it.
static const char *set_bundle_aside(CURL *easy, const facet_curl_exchange *exchange) {
  char *bundle = NULL, *folder = NULL;
#if LIBCURL_VERSION_NUM >= 0x075400
  curl.easy_getinfo(easy, CURLINFO_CAINFO, &bundle);
  curl.easy_getinfo(easy, CURLINFO_CAPATH, &folder);
#endif
  if (!exchange->is_fresh || exchange->certificates || !bundle || !folder) return NULL;
  curl.easy_setopt(easy, CURLOPT_CAINFO, NULL);
  return bundle;
}

static CURLcode run(handles *held, long long deadline, long *status) {
  const facet_curl_exchange *exchange = held->exchange;
  held->easy = curl.easy_init();
  if (!held->multi) held->multi = curl.multi_init();
  if (!held->easy || !held->multi) return CURLE_OUT_OF_MEMORY;
  for (char *const *line = exchange->headers; *line; line++) {
    struct curl_slist *longer = curl.slist_append(held->headers, *line);
    if (!longer) return CURLE_OUT_OF_MEMORY;
    held->headers = longer;
  }
  configure(held);
  if (!load_cookies(held->easy, exchange)) return CURLE_OUT_OF_MEMORY;
  const char *bundle = set_bundle_aside(held->easy, exchange);
  CURLcode code = transfer(held, deadline);
  if (bundle && code == CURLE_PEER_FAILED_VERIFICATION) {
    // The bundle may hold an authority that the folder lacks. Nothing of the request has been sent.
    curl.multi_remove_handle(held->multi, held->easy);
    curl.easy_setopt(held->easy, CURLOPT_CAINFO, bundle);
    code = transfer(held, deadline);
  }
  char *location = NULL;
  curl.easy_getinfo(held->easy, CURLINFO_RESPONSE_CODE, status);
  curl.easy_getinfo(held->easy, CURLINFO_REDIRECT_URL, &location);
  tell(exchange, facet_curl_location, location);
  if (location) tell_cookies(held->easy, exchange);
  return code;
}

// Blocks for as long as the name is still being looked up.
static void *release(void *context) {
  handles *held = context;
  if (held->multi) curl.multi_remove_handle(held->multi, held->easy);
  curl.easy_cleanup(held->easy);
  if (held->multi) curl.multi_cleanup(held->multi);
  curl.slist_free_all(held->headers);
  free(held);
  return NULL;
}

// The multi handle owns the open connection, and the address that the name had.
static CURLM *take_connection(handles *held) {
  CURLM *multi = held->multi;
  curl.multi_remove_handle(multi, held->easy);
  held->multi = NULL;
  return multi;
}

void facet_curl_close(void *connection) { curl.multi_cleanup(connection); }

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

facet_curl_outcome facet_curl_perform(const facet_curl_exchange *exchange, void **connection, long *status) {
  const char *failure = facet_curl_load();
  handles *held = failure ? NULL : calloc(1, sizeof *held);
  if (!held) {
    tell(exchange, facet_curl_reason, failure ? failure : "out of memory");
    return facet_curl_no_library;
  }

  // libcurl reads an international name in the encoding of the thread's locale.
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  locale_t earlier = uselocale(utf8);
  held->exchange = exchange;
  held->multi = *connection;
  CURLcode code = run(held, milliseconds_now() + exchange->timeout_milliseconds, status);
  if (code != CURLE_OK) tell(exchange, facet_curl_reason, *held->reason ? held->reason : curl.easy_strerror(code));
  held->exchange = NULL;
  *connection = code == CURLE_OK ? take_connection(held) : NULL;
  uselocale(earlier);
  if (utf8) freelocale(utf8);

  pthread_t thread;
  bool is_cut_short = code == CURLE_OPERATION_TIMEDOUT || code == CURLE_ABORTED_BY_CALLBACK;
  if (is_cut_short && pthread_create(&thread, NULL, release, held) == 0) {
    pthread_detach(thread);
  } else {
    release(held);
  }
  return outcome(code);
}
