name: One pane follows another's table, and an action edits a row
config:
  features:
    tables:
      plugin: sql
      settings: {database: shop.db, query: "select name from sqlite_schema where type = 'table'", key: name}
    rows:
      plugin: sql
      settings:
        database: shop.db
        query: select * from "${tables.row.name}" limit 1000
        key: id
      actions:
        rename:
          key: e
          ask: {name: string}
          sql: update "${tables.row.name}" set name = ${ask.name} where id = ${self.row.id}
  pages: [{title: Shop, layout: {row: [tables, rows]}, focus: rows}]
stubs:
  - {capability: sql, feature: tables, result: {columns: [name], rows: [[customers], [orders]]}}
  - {capability: sql, operation: execute, result: {changed: 1}}
  - capability: sql
    match: {query: select * from "customers"*}
    answers:
      - result: {columns: [id, name], rows: [[1, Ada], [2, null]]}
      - result: {columns: [id, name], rows: [[1, Ada], [2, O'Neil]]}
  - {capability: sql, result: {columns: [id, {name: total, type: number}], rows: [[7, "19.90"]]}}
steps:
  - see: Ada
  - press: [down, e]
  - type: "O'Neil\n"
  - requested:
      capability: sql
      operation: execute
      match: {query: update "customers" set name = $1 where id = $2, parameters: [O'Neil, 2], database: "*/shop.db"}
  - see: [1 row changed, O'Neil]
  - send: {feature: tables, action: select, args: {key: orders}}
  - advance: 100ms
  - see: "19.90"
