id: sql
name: SQL
version: 1.0.0
summary: Queries SQLite or PostgreSQL, once or on an interval, and shows the rows as a table, gauges or a chart.
api: 1
feature: SQLMonitor
scope: viewer
capabilities: [sql, process, host, files]
settings_from: ../Records/settings.yaml
settings:
  database: {type: database, required: true, help: "An SQLite file, or a postgresql:// address."}
  query: {type: sql, required: true, help: "One statement, which is run read-only. References in it are bound."}
  every: {type: duration, min: 1ms, help: "How often to ask. Without this, it asks once."}
  timeout: {type: duration, default: 30s, min: 1ms, help: How long one query may take.}
  show: {type: enum, values: [text, table, gauge, sparkline, status, bars, chart, stat, record], default: table, help: How to show the rows.}
actions:
  refresh: {key: r, help: Run the query again.}
  find:
    key: /
    help: Type a filter.
    needs: &table
      - show: [text, table, status]
  filter: {needs: *table, help: Show only the rows that hold a text.}
  sort: {key: s, needs: *table, help: "Sort by the next column, or by one that is named."}
  reverse: {key: S, needs: *table, help: Reverse the order.}
  select: {needs: *table, help: Put the cursor on the row with a key.}
  mark: {needs: *table, help: "Mark or unmark the cursor's row, or the one with a key. Space does this too."}
  markAll: {needs: *table, help: Mark all the rows that are shown.}
  unmark: {needs: *table, help: Take away all marks.}
  exportRows: {needs: *table, returns: string, help: Write the rows that are shown to a new file.}
  copyRows: {needs: *table, returns: string, help: Copy the rows that are shown.}
