// Libraries that are loaded on first use.
#ifndef FACET_LIBRARY_H
#define FACET_LIBRARY_H

/// Opens the installed `libNAME` of one major version, for `dlsym`. Returns NULL if there is none.
void *_Nullable facet_open_library(const char *_Nonnull name, int version);

#endif
