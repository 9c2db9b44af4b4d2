// Regular expressions through PCRE2, which is loaded on first use, and whose header no build needs.
#ifndef FACET_PCRE_H
#define FACET_PCRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct facet_pcre facet_pcre;
/// The memory that a search needs, for one thread. Its pattern must outlive it.
typedef struct facet_pcre_matcher facet_pcre_matcher;

typedef enum { facet_pcre_found, facet_pcre_not_found, facet_pcre_not_utf8, facet_pcre_gave_up } facet_pcre_outcome;

typedef struct {
  size_t start;
  size_t end;
} facet_pcre_range;

/// Compiles a pattern of UTF-8, which any thread may then use. Or returns NULL, and writes why to `reason`.
facet_pcre *_Nullable facet_pcre_compile(const uint8_t *text, size_t size, bool ignores_case, char *reason,
                                         size_t reason_size);
void facet_pcre_free(facet_pcre *pattern);

facet_pcre_matcher *facet_pcre_matcher_new(const facet_pcre *pattern);
void facet_pcre_matcher_free(facet_pcre_matcher *matcher);

/// Looks for the first match from `offset` on, and gives up after about `steps` steps.
facet_pcre_outcome facet_pcre_find(facet_pcre_matcher *matcher, const uint8_t *_Nullable text, size_t size,
                                   size_t offset, long steps, facet_pcre_range *match);

#pragma clang assume_nonnull end

#endif
