#include "facet_pcre.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "facet_library.h"

// These numbers, and the start of a callout's block, are part of the ABI of libpcre2-8.so.0.
enum {
  auto_callout = 0x4,
  caseless = 0x8,
  unicode_properties = 0x20000,
  utf = 0x80000,
  never_backslash_c = 0x100000,
  no_utf_check = 0x40000000,
  jit_complete = 0x1,
  error_no_match = -1,
  error_first_utf8 = -3,
  error_last_utf8 = -23,
  error_callout = -37,
};

// Up to this many bytes, as many steps at each position are about the work that a counted search may do.
enum { short_text = 512 };

typedef struct {
  uint32_t version, number, capture_top, capture_last;
  size_t *offsets;
  const uint8_t *mark, *subject;
  size_t subject_length, start_match, current_position;
} callout_block;

#define FUNCTIONS(each)                                                                                   \
  each(void *, compile, const uint8_t *, size_t, uint32_t, int *, size_t *, void *)                       \
  each(void, code_free, void *)                                                                           \
  each(int, get_error_message, int, char *, size_t)                                                       \
  each(int, match, const void *, const uint8_t *, size_t, size_t, uint32_t, void *, void *)               \
  each(void *, match_data_create, uint32_t, void *)                                                       \
  each(void, match_data_free, void *)                                                                     \
  each(size_t *, get_ovector_pointer, void *)                                                             \
  each(void *, match_context_create, void *)                                                              \
  each(void, match_context_free, void *)                                                                  \
  each(int, jit_compile, void *, uint32_t)                                                                \
  each(int, set_match_limit, void *, uint32_t)                                                            \
  each(int, set_callout, void *, int (*)(callout_block *, void *), void *)

#define DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
static struct { FUNCTIONS(DECLARE) } pcre;
static bool is_loaded;

static void load(void) {
  void *library = facet_open_library("pcre2-8", 0);
#define FIND(result, name, ...) && (pcre.name = dlsym(library, "pcre2_" #name "_8"))
  is_loaded = library FUNCTIONS(FIND);
}

struct facet_pcre {
  /// Machine code where that is allowed, whose work is bounded only at each position of the text.
  void *quick;
  /// Reports each step, so that the work of a whole search can be bounded.
  void *counted;
};

struct facet_pcre_matcher {
  const facet_pcre *pattern;
  void *data, *quick_context, *counted_context;
};

facet_pcre *facet_pcre_compile(const uint8_t *text, size_t size, bool ignores_case, char *reason, size_t reason_size) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  if (!is_loaded) {
    snprintf(reason, reason_size, "PCRE2 is not installed (on Debian, it is the package libpcre2-8-0)");
    return NULL;
  }
  uint32_t options = utf | unicode_properties | never_backslash_c | (ignores_case ? caseless : 0);
  int error = 0;
  size_t offset = 0;
  facet_pcre *pattern = calloc(1, sizeof *pattern);
  if (!pattern) abort();
  if ((pattern->counted = pcre.compile(text, size, options | auto_callout, &error, &offset, NULL)) &&
      (pattern->quick = pcre.compile(text, size, options, &error, &offset, NULL))) {
    pcre.jit_compile(pattern->quick, jit_complete);
    return pattern;
  }
  pcre.get_error_message(error, reason, reason_size);
  facet_pcre_free(pattern);
  return NULL;
}

void facet_pcre_free(facet_pcre *pattern) {
  pcre.code_free(pattern->quick);
  pcre.code_free(pattern->counted);
  free(pattern);
}

facet_pcre_matcher *facet_pcre_matcher_new(const facet_pcre *pattern) {
  facet_pcre_matcher *matcher = malloc(sizeof *matcher);
  if (!matcher) abort();
  *matcher = (facet_pcre_matcher){
      pattern, pcre.match_data_create(1, NULL), pcre.match_context_create(NULL), pcre.match_context_create(NULL)};
  if (!matcher->data || !matcher->quick_context || !matcher->counted_context) abort();
  pcre.set_match_limit(matcher->quick_context, short_text);
  return matcher;
}

void facet_pcre_matcher_free(facet_pcre_matcher *matcher) {
  pcre.match_data_free(matcher->data);
  pcre.match_context_free(matcher->quick_context);
  pcre.match_context_free(matcher->counted_context);
  free(matcher);
}

typedef struct {
  long steps;
  size_t position;
} budget;

// PCRE2's own limit starts afresh at each position of the text. This is called before each item of the pattern,
// and also charges for the distance that the last item ran.
static int charge(callout_block *block, void *context) {
  budget *left = context;
  size_t position = block->current_position;
  left->steps -= 1 + (position > left->position ? (long)(position - left->position) / 8 : 0);
  left->position = position;
  return left->steps < 0 ? error_callout : 0;
}

static bool is_ascii(const uint8_t *text, size_t size) {
  uint8_t bits = 0;
  for (size_t index = 0; index < size; index++) bits |= text[index];
  return bits < 0x80;
}

facet_pcre_outcome facet_pcre_find(facet_pcre_matcher *matcher, const uint8_t *text, size_t size, size_t offset,
                                   long steps, facet_pcre_range *match) {
  if (!text) text = (const uint8_t *)"";
  uint32_t options = is_ascii(text, size) ? no_utf_check : 0;
  int result = error_callout;
  if (size <= short_text) {
    result = pcre.match(matcher->pattern->quick, text, size, offset, options, matcher->data, matcher->quick_context);
  }
  if (result < error_last_utf8) {
    budget left = {steps, offset};
    pcre.set_callout(matcher->counted_context, charge, &left);
    result = pcre.match(matcher->pattern->counted, text, size, offset, options, matcher->data, matcher->counted_context);
  }
  if (result == error_no_match) return facet_pcre_not_found;
  if (result < 0) return result >= error_last_utf8 && result <= error_first_utf8 ? facet_pcre_not_utf8 : facet_pcre_gave_up;
  const size_t *offsets = pcre.get_ovector_pointer(matcher->data);
  *match = (facet_pcre_range){offsets[0], offsets[1]};
  return facet_pcre_found;
}
