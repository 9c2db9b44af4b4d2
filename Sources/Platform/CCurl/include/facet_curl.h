// One HTTP exchange through libcurl, which is loaded on first use: linking it would triple the start-up time.
#ifndef FACET_CURL_H
#define FACET_CURL_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
  facet_curl_done,
  facet_curl_stopped,
  facet_curl_timed_out,
  facet_curl_unreachable,
  facet_curl_bad_url,
  facet_curl_no_library,
  facet_curl_failed,
} facet_curl_outcome;

typedef enum {
  /// One line of a response's head, the status line included.
  facet_curl_header,
  /// A piece of the decompressed body.
  facet_curl_body,
  /// The absolute address that a redirect names.
  facet_curl_location,
  /// After a redirect, one of the cookies that are now set, as a line of a cookie file.
  facet_curl_cookie,
  /// Why the exchange failed.
  facet_curl_reason,
} facet_curl_part;

typedef struct {
  const char *_Nullable method;
  const char *_Nullable url;
  /// Lines as `CURLOPT_HTTPHEADER` takes them, and then NULL.
  char *_Nullable const *_Nullable headers;
  /// NULL for no body.
  const void *_Nullable body;
  size_t body_size;
  long timeout_milliseconds;
  /// Empty for none.
  const char *_Nullable proxy;
  const char *_Nullable no_proxy;
  /// A file of authorities, and a folder of them. NULL for the system's.
  const char *_Nullable certificates;
  const char *_Nullable certificate_folder;
  /// Whether no folder of authorities counts beside `certificates`, not even the system's.
  bool trusts_only_file;
  /// Whether its connection serves it alone, so that the cost of opening one is worth cutting.
  bool is_fresh;
  /// Whether the server's certificate goes unchecked.
  bool is_insecure;
  /// The cookies that are set at the start, one on each line. libcurl sends those that are for `url`.
  const char *_Nullable cookies;
  /// The value of a `Cookie` header to send with them, or NULL.
  const char *_Nullable own_cookies;
  /// The exchange stops once this descriptor is readable.
  int interruption;
  /// Is given each part as it comes, and returns whether to go on.
  bool (*_Nullable receive)(void *_Nonnull context, facet_curl_part part, const char *_Nonnull bytes, size_t count);
  void *_Nullable context;
} facet_curl_exchange;

/// Blocks until the exchange is over. Follows no redirect.
///
/// `connection` holds NULL, or what an earlier exchange left there. This one leaves its own, or NULL if it fails.
facet_curl_outcome facet_curl_perform(const facet_curl_exchange *_Nonnull exchange,
                                      void *_Nullable *_Nonnull connection, long *_Nonnull status);

/// Closes a connection that no exchange is using.
void facet_curl_close(void *_Nonnull connection);

#endif
