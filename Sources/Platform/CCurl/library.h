// libcurl's functions, found at run time.
#ifndef FACET_CURL_LIBRARY_H
#define FACET_CURL_LIBRARY_H

// Its checking macros would rewrite the calls through `facet_libcurl`.
#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>

#define FUNCTIONS(each)                                                                                 \
  each(global_init) each(easy_init) each(easy_setopt) each(easy_getinfo) each(easy_strerror)            \
  each(easy_cleanup) each(slist_append) each(slist_free_all) each(multi_init) each(multi_add_handle)    \
  each(multi_perform) each(multi_poll) each(multi_info_read) each(multi_remove_handle) each(multi_cleanup)

#define DECLARE(name) __typeof__(&curl_##name) name;
typedef struct { FUNCTIONS(DECLARE) } facet_curl_functions;

/// Filled in by `facet_curl_load`.
extern facet_curl_functions facet_libcurl;

/// Loads and starts libcurl, the first time. Returns NULL, or why it cannot be used.
const char *facet_curl_load(void);

#endif
