// libpq, which is loaded on first use. Its ABI is declared here, so that building needs no header of its own.
#ifndef FACET_POSTGRES_H
#define FACET_POSTGRES_H

#pragma clang assume_nonnull begin

typedef struct pg_conn *facet_pg_connection;
typedef struct pg_result *facet_pg_result;
typedef struct pg_cancel *facet_pg_cancel;
typedef const char *_Nullable facet_pg_text;
typedef void (*_Nonnull facet_pg_listener)(void *_Nullable context, facet_pg_text message);

enum {
  facet_pg_connection_ok = 0,
  facet_pg_empty_query = 0,
  facet_pg_command_ok = 1,
  facet_pg_tuples_ok = 2,
  facet_pg_copy_out = 3,
  facet_pg_copy_in = 4,
  facet_pg_single_tuple = 9,
};

#define FACET_PG_FUNCTIONS(each)                                                                               \
  each(facet_pg_connection _Nullable, connectdbParams, const facet_pg_text *_Nonnull,                         \
       const facet_pg_text *_Nonnull, int)                                                                     \
  each(int, status, facet_pg_connection)                                                                       \
  each(const char *_Nonnull, errorMessage, facet_pg_connection)                                                \
  each(void *_Nullable, setNoticeProcessor, facet_pg_connection, facet_pg_listener, void *_Nullable)           \
  each(void, finish, facet_pg_connection)                                                                      \
  each(int, sendQuery, facet_pg_connection, const char *)                                                      \
  each(int, sendQueryParams, facet_pg_connection, const char *, int, const unsigned *_Nullable,                \
       const facet_pg_text *_Nullable, const int *_Nullable, const int *_Nullable, int)                        \
  each(int, setSingleRowMode, facet_pg_connection)                                                             \
  each(facet_pg_result _Nullable, getResult, facet_pg_connection)                                              \
  each(int, resultStatus, facet_pg_result)                                                                     \
  each(facet_pg_text, resultErrorField, facet_pg_result, int)                                                  \
  each(const char *_Nonnull, resultErrorMessage, facet_pg_result)                                              \
  each(const char *_Nonnull, cmdStatus, facet_pg_result)                                                       \
  each(int, nfields, facet_pg_result)                                                                          \
  each(const char *_Nonnull, fname, facet_pg_result, int)                                                      \
  each(unsigned, ftype, facet_pg_result, int)                                                                  \
  each(unsigned, ftable, facet_pg_result, int)                                                                 \
  each(int, getisnull, facet_pg_result, int, int)                                                              \
  each(const char *_Nonnull, getvalue, facet_pg_result, int, int)                                              \
  each(void, clear, facet_pg_result)                                                                           \
  each(facet_pg_cancel _Nullable, getCancel, facet_pg_connection)                                              \
  each(int, cancel, facet_pg_cancel, char *, int)                                                              \
  each(void, freeCancel, facet_pg_cancel)

#define FACET_PG_DECLARE(result, name, ...) result (*_Nonnull name)(__VA_ARGS__);
/// Each is libpq's function of that name, less its `PQ`.
typedef struct { FACET_PG_FUNCTIONS(FACET_PG_DECLARE) } facet_libpq;

/// Loads libpq, the first time. Returns NULL if it is not installed.
const facet_libpq *_Nullable facet_load_libpq(void);

#pragma clang assume_nonnull end

#endif
