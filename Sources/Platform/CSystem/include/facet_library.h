// Libraries that are loaded on first use.
#ifndef FACET_LIBRARY_H
#define FACET_LIBRARY_H

/// Opens the installed `libNAME` of one major version, for `dlsym`. Returns NULL if there is none.
void *_Nullable facet_open_library(const char *_Nonnull name, int version);

/// Keeps the OpenSSL that a library uses from freeing its tables at exit, under a thread that is still at work.
void facet_keep_openssl_at_exit(void *_Nonnull library);

#endif
