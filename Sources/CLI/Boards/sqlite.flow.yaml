name: A value is found and edited, and a view is only read
config: sqlite.yaml
stubs:
  - {capability: process, result: {stdout: "./shop.db\n"}}
  - {capability: sql, operation: execute, result: {changed: 1}}
  - capability: sql
    feature: tables
    result:
      columns: [name, type, columns, key, rows]
      rows: [[customers, table, 2, _rowid_, editable], [regulars, view, 2, id, read-only]]
  - {capability: sql, feature: columns, result: {columns: [name, type], rows: [[id, INTEGER], [name, TEXT]]}}
  - {capability: sql, feature: rows, result: {columns: ["#", id, name], rows: [[1, 1, Ada], [2, 2, Grace]]}}
  - {capability: sql, feature: record, result: {columns: [name, value], rows: [[id, 2], [name, Grace]]}}
steps:
  - advance: 1s
  - see: [customers, INTEGER]
  - press: [enter, down, enter]
  - advance: 1s
  - press: [down, enter]
  - type: "Grace Hopper\n"
  - requested:
      capability: sql
      operation: execute
      match: {query: update "customers" set "name" = $1*, parameters: [Grace Hopper, 2]}
      times: 1
  - press: [esc, esc, down]
  - advance: 1s
  - press: enter
  - advance: 1s
  - press: [D, y]
  - requested: {capability: sql, operation: execute, times: 1}
