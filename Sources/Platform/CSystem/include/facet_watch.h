// Being told of changes to files. Only Linux does it so; elsewhere every call fails, and callers poll.
#ifndef FACET_WATCH_H
#define FACET_WATCH_H

typedef enum {
  /// The bytes, permissions or name of the file that the path leads to.
  facet_watch_contents,
  /// The renaming or removal of the path's last component, be that a link.
  facet_watch_name,
  /// New names in a folder.
  facet_watch_arrivals,
} facet_watch_kind;

/// Returns a non-blocking descriptor that is readable once something watched has changed, or -1.
int facet_watch_open(void);

/// Returns the number of the watch, or -1 if changes there could go untold, as on a network's file system.
int facet_watch_add(int watcher, const char *_Nonnull path, facet_watch_kind kind);

void facet_watch_remove(int watcher, int watch);

#endif
