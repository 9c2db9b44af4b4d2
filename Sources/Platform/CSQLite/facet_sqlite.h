#include <sqlite3.h>

/// Sets an option of `sqlite3_db_config`, which Swift cannot call.
static inline int facet_sqlite_configure(sqlite3 *database, int option, int value) {
  return sqlite3_db_config(database, option, value, (int *)0);
}
