#include "facet_watch.h"

#ifdef __linux__
#include <stdbool.h>
#include <stdint.h>
#include <sys/inotify.h>
#include <sys/vfs.h>

static bool changes_untold(const char *path) {
  // NFS, SMB, CIFS, SMB2, FUSE, 9P, Ceph, AFS, proc and sysfs.
  static const uint32_t kinds[] = {0x6969,    0x517B,   0xFF534D42, 0xFE534D42, 0x65735546,
                                   0x1021997, 0xC36400, 0x5346414F, 0x9FA0,     0x62656572};
  struct statfs system;
  if (statfs(path, &system) != 0) return true;
  for (unsigned index = 0; index < sizeof kinds / sizeof *kinds; index++) {
    if ((uint32_t)system.f_type == kinds[index]) return true;
  }
  return false;
}

int facet_watch_open(void) { return inotify_init1(IN_NONBLOCK | IN_CLOEXEC); }

int facet_watch_add(int watcher, const char *path, facet_watch_kind kind) {
  static const uint32_t masks[] = {
      [facet_watch_contents] = IN_MODIFY | IN_ATTRIB,
      [facet_watch_name] = IN_DONT_FOLLOW,
      [facet_watch_arrivals] = IN_CREATE | IN_MOVED_TO,
  };
  if (changes_untold(path)) return -1;
  return inotify_add_watch(watcher, path, masks[kind] | IN_MOVE_SELF | IN_DELETE_SELF | IN_MASK_ADD);
}

void facet_watch_remove(int watcher, int watch) { inotify_rm_watch(watcher, watch); }
#else
int facet_watch_open(void) { return -1; }
int facet_watch_add(int watcher, const char *path, facet_watch_kind kind) { return -1; }
void facet_watch_remove(int watcher, int watch) {}
#endif
