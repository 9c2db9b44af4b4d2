// Every child of the process, so that they can be ended when no Swift code can run: after a crash or a hang.
#ifndef FACET_CHILDREN_H
#define FACET_CHILDREN_H

#include <stdbool.h>
#include <sys/types.h>

/// Call these around starting a child and noting it, so that `facet_children_end` does not miss it in between.
/// The first returns false if that has been called, and no child may then be started.
bool facet_children_will_start(void);
void facet_children_did_start(void);

/// Notes a child, or with a negative id its process group. After `facet_children_end` it is killed instead.
void facet_children_add(pid_t target);
void facet_children_remove(pid_t target);

/// Sends them all TERM, and KILL to those that are left after a second. Safe in a signal handler.
void facet_children_end(void);

#endif
