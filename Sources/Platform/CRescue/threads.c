// Which feature each thread is running, so that a crash or a hang can name it.
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

enum { deepest = 8, longest_name = 63, signal_stack_size = 256 << 10 };

/// Records are reused by later threads but never freed, so any thread may walk the list at any time.
struct record {
  struct record *next;
  atomic_bool taken;
  atomic_int depth;
  atomic_uint entries;
  pthread_t thread;
  char features[deepest][longest_name + 1];
  void *actions[deepest];
  void *signal_stack;
};

static _Atomic(struct record *) records;
static _Thread_local struct record *mine;
static pthread_key_t ending;

static void release(void *pointer) {
  struct record *record = pointer;
  sigaltstack(&(stack_t){.ss_flags = SS_DISABLE, .ss_size = signal_stack_size}, NULL);
  mine = NULL;
  record->depth = 0;
  record->taken = false;
}

static void make_key(void) { pthread_key_create(&ending, release); }

static struct record *take_record(void) {
  for (struct record *record = records; record; record = record->next) {
    if (!atomic_exchange(&record->taken, true)) return record;
  }
  struct record *record = calloc(1, sizeof *record);
  if (!record) return NULL;
  record->taken = true;
  record->signal_stack = malloc(signal_stack_size);
  record->next = records;
  while (!atomic_compare_exchange_weak(&records, &record->next, record)) continue;
  return record;
}

void facet_prepare_thread(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (mine || !(mine = take_record())) return;
  mine->thread = pthread_self();
  pthread_once(&once, make_key);
  pthread_setspecific(ending, mine);
  if (mine->signal_stack) sigaltstack(&(stack_t){.ss_sp = mine->signal_stack, .ss_size = signal_stack_size}, NULL);
}

bool facet_feature_enter(const char *name, void *action) {
  facet_prepare_thread();
  if (!mine) return false;
  int depth = atomic_load_explicit(&mine->depth, memory_order_relaxed);
  unsigned entries = atomic_load_explicit(&mine->entries, memory_order_relaxed);
  atomic_store_explicit(&mine->entries, entries + 1, memory_order_relaxed);
  if (depth < deepest) {
    strncpy(mine->features[depth], name, longest_name);
    mine->actions[depth] = action;
  }
  atomic_store_explicit(&mine->depth, depth + 1, memory_order_release);
  return depth < deepest;
}

static void *action_of(struct record *record) {
  int depth = record ? record->depth : 0;
  return depth > 0 && depth <= deepest ? record->actions[depth - 1] : NULL;
}

void *facet_action_of_this_thread(void) { return action_of(mine); }

void *facet_feature_leave(void) {
  void *action = facet_action_of_this_thread();
  if (mine && mine->depth > 0) atomic_store_explicit(&mine->depth, mine->depth - 1, memory_order_release);
  return action;
}

static const char *innermost(struct record *record) {
  int depth = record ? record->depth : 0;
  return depth > 0 ? record->features[(depth < deepest ? depth : deepest) - 1] : NULL;
}

const char *facet_feature_of_this_thread(void) { return innermost(mine); }

static struct record *busy_record(void) {
  struct record *record = records;
  while (record && !innermost(record)) record = record->next;
  return record;
}

const char *facet_feature_of_any_thread(void) { return innermost(busy_record()); }

void facet_find_busy_thread(pthread_t *thread, void **action) {
  struct record *record = busy_record();
  if (!record) return;
  *thread = record->thread;
  *action = action_of(record);
}

unsigned facet_feature_entries(void) {
  unsigned total = 0;
  for (struct record *record = records; record; record = record->next) total += record->entries;
  return total;
}
