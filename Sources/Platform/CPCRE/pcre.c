#include "facet_pcre.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

// These numbers, and the start of a callout's block, are part of the ABI of libpcre2-8.so.0.
enum {
  auto_callout = 0x4,
  caseless = 0x8,
  unicode_properties = 0x20000,
  utf = 0x80000,
  never_backslash_c = 0x100000,
  error_no_match = -1,
  error_callout = -37,
};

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
  each(int, set_callout, void *, int (*)(callout_block *, void *), void *)

#define DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
static struct { FUNCTIONS(DECLARE) } pcre;
static bool is_loaded;

static void load(void) {
  const char *names[] = {
      "libpcre2-8.so.0", "libpcre2-8.0.dylib", "/opt/homebrew/lib/libpcre2-8.0.dylib",
      "/usr/local/lib/libpcre2-8.0.dylib"};
  void *library = NULL;
  for (const char **name = names; !library && name < names + sizeof names / sizeof *names; name++) {
    library = dlopen(*name, RTLD_LAZY | RTLD_LOCAL);
  }
#define FIND(result, name, ...) && (pcre.name = dlsym(library, "pcre2_" #name "_8"))
  is_loaded = library FUNCTIONS(FIND);
}

void *facet_pcre_compile(const uint8_t *pattern, size_t size, bool ignores_case, char *reason, size_t reason_size) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  if (!is_loaded) {
    snprintf(reason, reason_size, "PCRE2 is not installed (on Debian, it is the package libpcre2-8-0)");
    return NULL;
  }
  uint32_t options = utf | unicode_properties | never_backslash_c | auto_callout | (ignores_case ? caseless : 0);
  int error = 0;
  size_t offset = 0;
  void *code = pcre.compile(pattern, size, options, &error, &offset, NULL);
  if (!code) pcre.get_error_message(error, reason, reason_size);
  return code;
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

facet_pcre_outcome facet_pcre_find(const void *code, const uint8_t *text, size_t size, size_t offset, long steps,
                                   facet_pcre_range *match) {
  void *data = pcre.match_data_create(1, NULL);
  void *context = pcre.match_context_create(NULL);
  budget left = {steps, offset};
  int result = error_callout;
  if (data && context) {
    pcre.set_callout(context, charge, &left);
    result = pcre.match(code, text, size, offset, 0, data, context);
  }
  if (result >= 0) *match = (facet_pcre_range){pcre.get_ovector_pointer(data)[0], pcre.get_ovector_pointer(data)[1]};
  pcre.match_context_free(context);
  pcre.match_data_free(data);
  return result >= 0 ? facet_pcre_found : result == error_no_match ? facet_pcre_not_found : facet_pcre_gave_up;
}

void facet_pcre_free(void *code) { pcre.code_free(code); }
