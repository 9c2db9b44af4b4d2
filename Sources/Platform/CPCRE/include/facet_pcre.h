// Regular expressions through PCRE2, which is loaded on first use, and whose header no build needs.
#ifndef FACET_PCRE_H
#define FACET_PCRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { facet_pcre_found, facet_pcre_not_found, facet_pcre_gave_up } facet_pcre_outcome;

typedef struct {
  size_t start;
  size_t end;
} facet_pcre_range;

/// Compiles a pattern of UTF-8, which any thread may then use. Or returns NULL, and writes why to `reason`.
void *_Nullable facet_pcre_compile(const uint8_t *_Nonnull pattern, size_t size, bool ignores_case,
                                   char *_Nonnull reason, size_t reason_size);

/// Looks for the first match from `offset` on, in at most `steps` steps.
facet_pcre_outcome facet_pcre_find(const void *_Nonnull code, const uint8_t *_Nonnull text, size_t size, size_t offset,
                                   long steps, facet_pcre_range *_Nonnull match);

void facet_pcre_free(void *_Nonnull code);

#endif
