# A PostgreSQL database: the one in DATABASE_URL, or else the one that `psql` would open.
# Enter opens a table, then a row, then a value to edit; Escape goes back.
features:
  tables:
    plugin: sql
    title: Tables
    settings:
      database: &database ${DATABASE_URL:-postgresql://}
      # `key` is the column that rows are found by. Where no one column identifies them, they are only read.
      query: |
        select c.oid, nspname as schema, relname as name, nullif(reltuples, -1)::bigint as estimate,
          pg_total_relation_size(c.oid) as size, coalesce(attname, 'ctid') as key,
          case when attname is null then 'read-only' else 'editable' end as rows
        from pg_class c
          join pg_namespace n on n.oid = relnamespace
          left join pg_index on indrelid = c.oid and indisprimary and indnkeyatts = 1
          left join pg_attribute on attrelid = c.oid and attnum = indkey[0]
        where relkind in ('r', 'p', 'm') and nspname !~ '^(pg_|information_schema$)'
        order by 2, 3
      columns:
        schema: schema
        name: name
        about: estimate
        size: {unit: bytes}
        rows: rows
        key: {hidden: true}
        oid: {hidden: true}
      key: [schema, name]
    actions:
      open: {key: enter, go: Rows}
  columns:
    plugin: sql
    title: Columns of ${tables.row.name}
    settings:
      database: *database
      query: |
        select attname as name, format_type(atttypid, atttypmod) as type,
          case when attnotnull then 'not null' else '' end as rule
        from pg_attribute
        where attrelid = ${tables.row.oid} and attnum > 0 and not attisdropped
        order by attnum
  rows:
    plugin: sql
    title: ${tables.row.name}, up to 10,000 rows
    settings:
      database: *database
      # With no primary key there may be no index, and sorting would read the whole table.
      query: |
        select "${tables.row.key}" as "#", * from "${tables.row.schema}"."${tables.row.name}"
        order by case when ${tables.row.rows} = 'editable' then "${tables.row.key}" end
        limit 10000
      key: "#"
    actions:
      open: {key: enter, go: Record}
      delete:
        key: D
        when: &editable tables.row.rows == "editable"
        confirm: Delete from ${tables.row.name}?
        sql: |
          delete from "${tables.row.schema}"."${tables.row.name}"
          where "${tables.row.key}" in (${self.marked[]["#"]})
  record:
    plugin: sql
    title: ${tables.row.name} ${rows.row["#"]}
    settings:
      database: *database
      query: select key as name, value from json_each_text(${rows.row}) where key <> '#'
      key: name
    actions:
      edit:
        keys: [enter, e]
        when: *editable
        help: Set ${self.row.name} in this row of ${tables.row.name}.
        ask: {value: {type: string, required: false, default: "${self.row.value}"}}
        sql: |
          update "${tables.row.schema}"."${tables.row.name}" set "${self.row.name}" = ${ask.value}
          where "${tables.row.key}" = ${rows.row["#"]}
  query:
    plugin: choice
    title: Query, read-only
    settings: {lines: 4}
  result:
    plugin: sql
    title: Result
    settings: {database: *database, query: "${query.value}"}
  activity:
    plugin: sql
    title: Sessions at work
    settings:
      database: *database
      query: |
        select pid, usename as user, state, coalesce(wait_event, '') as waits,
          extract(epoch from now() - query_start) as age, query_start::text as started, query
        from pg_stat_activity
        where backend_type = 'client backend' and state <> 'idle' and pid <> pg_backend_pid()
          and (application_name <> 'facet' or query_start < now() - interval '1s')
        order by query_start
      columns:
        pid: pid
        user: user
        state: state
        waits: waits
        age: {unit: seconds}
        query: query
        started: {hidden: true}
      key: pid
      value: age
      warn: 10s
      critical: 5min
      every: 2s
    actions:
      # The time of its start keeps these from hitting a later query of the same session.
      cancel:
        key: C
        when: self.row.state == "active"
        confirm: "Cancel ${self.row.query}?"
        sql: |
          select pg_cancel_backend(pid) as cancelled from pg_stat_activity
          where pid = ${self.row.pid} and query_start = ${self.row.started}
      terminate:
        key: T
        confirm: End the session ${self.row.pid} of ${self.row.user}, and undo its transaction?
        sql: |
          select pg_terminate_backend(pid) as ended from pg_stat_activity
          where pid = ${self.row.pid} and query_start = ${self.row.started}
  locks:
    plugin: sql
    title: Waiting for a lock
    settings:
      database: *database
      query: |
        select pid, array_to_string(pg_blocking_pids(pid), ', ') as "blocked by",
          coalesce(relation::regclass::text, locktype) as on, mode, query
        from pg_locks join pg_stat_activity using (pid)
        where not granted
      key: pid
      every: 2s
pages:
  - {title: Tables, layout: {grid: [{feature: tables, size: 56}, columns]}}
  - {title: Query, layout: {column: [{feature: query, size: 7}, result]}}
  - {title: Activity, layout: {column: [{feature: activity, weight: 2}, locks]}}
  - {title: Rows, hidden: true, layout: {column: [{feature: rows, weight: 2}, record]}}
  - {title: Record, hidden: true, layout: record}
