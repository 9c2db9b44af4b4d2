name: A value is edited, and a slow query is cancelled
config: postgres.yaml
stubs:
  - {capability: sql, operation: execute, result: {changed: 1}}
  - capability: sql
    feature: tables
    result:
      columns: [oid, schema, name, estimate, size, key, rows]
      rows: [[16400, public, customers, 2, 16384, id, editable]]
  - {capability: sql, feature: columns, result: {columns: [name, type], rows: [[id, integer], [name, text]]}}
  - {capability: sql, feature: rows, result: {columns: ["#", id, name], rows: [[1, 1, Ada], [2, 2, Grace]]}}
  - {capability: sql, feature: record, result: {columns: [name, value], rows: [[id, "2"], [name, Grace]]}}
  - capability: sql
    feature: activity
    result:
      columns: [pid, user, state, waits, age, started, query]
      rows: [[77, app, active, PgSleep, "360.5", "2024-12-31 23:54:00+00", select pg_sleep(999)]]
  - {capability: sql, feature: locks, result: {columns: [pid, blocked by]}}
steps:
  - advance: 1s
  - see: [16 KiB, integer]
  - press: [enter, down, enter]
  - advance: 1s
  - press: [down, enter]
  - type: "Grace Hopper\n"
  - requested:
      capability: sql
      match: {query: update "public"."customers" set "name" = $1*, parameters: [Grace Hopper, 2]}
      times: 1
  - page: Activity
  - see: {text: "6 min !!", color: error}
  - press: [C, y]
  - requested:
      capability: sql
      match: {query: select pg_cancel_backend*, parameters: [77, "2024-12-31 23:54:00+00"]}
      times: 1
