# The SQLite files in this folder. Enter opens a table, then a row, then a value to edit; Escape goes back.
features:
  file:
    plugin: choice
    title: File
    settings:
      run: find . -maxdepth 2 -type f '(' -name '*.db' -o -name '*.sqlite' -o -name '*.sqlite3' ')' | sort
  tables:
    plugin: sql
    title: Tables
    settings:
      database: &database ${file.value}
      # `key` is the column that rows are found by. Where no one column identifies them, they are only read.
      query: |
        select name, type, ncol as columns,
          iif(type = 'table' and not wr, '_rowid_',
            (select name from pragma_table_info(t.name) order by pk = 0, pk)) as key,
          iif(type = 'table' and (select not wr or max(pk) = 1 from pragma_table_info(t.name)),
            'editable', 'read-only') as rows
        from pragma_table_list t
        where schema = 'main' and type in ('table', 'view') and substr(name, 1, 7) <> 'sqlite_'
        order by name
      columns: {name: name, type: type, columns: columns, rows: rows, key: {hidden: true}}
      key: name
    actions:
      open: {key: enter, go: Rows}
  columns:
    plugin: sql
    title: Columns of ${tables.row.name}
    settings:
      database: *database
      query: |
        select name, type, iif(pk, 'primary key', iif("notnull", 'not null', '')) as rule, dflt_value as "default"
        from pragma_table_info(${tables.row.name})
  rows:
    plugin: sql
    title: ${tables.row.name}, up to 10,000 rows
    settings:
      database: *database
      query: select "${tables.row.key}" as "#", * from "${tables.row.name}" limit 10000
      key: "#"
    actions:
      open: {key: enter, go: Record}
      delete:
        key: D
        when: &editable tables.row.rows == "editable"
        confirm: Delete from ${tables.row.name}?
        sql: delete from "${tables.row.name}" where "${tables.row.key}" in (${self.marked[]["#"]})
  record:
    plugin: sql
    title: ${tables.row.name} ${rows.row["#"]}
    settings:
      database: *database
      query: select key as name, value from json_each(${rows.row}) where key <> '#'
      key: name
    actions:
      edit:
        keys: [enter, e]
        when: *editable
        help: Set ${self.row.name} in this row of ${tables.row.name}. A blob is left as it is.
        ask: {value: {type: string, required: false, default: "${self.row.value}"}}
        sql: |
          update "${tables.row.name}" set "${self.row.name}" = ${ask.value}
          where "${tables.row.key}" = ${rows.row["#"]} and typeof("${self.row.name}") <> 'blob'
  query:
    plugin: choice
    title: Query, read-only
    settings: {lines: 4}
  result:
    plugin: sql
    title: Result
    settings: {database: *database, query: "${query.value}"}
pages:
  - {title: Tables, bar: [file], layout: {grid: [{feature: tables, size: 48}, columns]}}
  - {title: Query, bar: [file], layout: {column: [{feature: query, size: 7}, result]}}
  - {title: Rows, hidden: true, layout: {column: [{feature: rows, weight: 2}, record]}}
  - {title: Record, hidden: true, layout: record}
