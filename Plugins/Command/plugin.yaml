id: command
name: Command
version: 1.0.0
summary: Runs a command, once or on an interval, and shows its output as text, a table, gauges or a chart.
api: 1
feature: Command
scope: viewer
capabilities: [process, host, files]
settings_from: [../Records/formats.yaml, ../Records/settings.yaml]
settings:
  run: {type: command, required: true, help: "A shell command, or a program and its arguments."}
  every: {type: duration, min: 1ms, help: "How often to run it. Without this, it runs once."}
  timeout: {type: duration, default: 30s, min: 1ms, help: How long one run may take.}
  directory: {type: path, help: "The folder to run it in. Without this, Facet's working folder."}
  ok_status: {type: list, items: int, help: "The exit statuses that count as success. Without this, 0."}
  pane_size: {type: bool, default: false, help: "Set COLUMNS and LINES to the pane's size, and run again when that changes."}
actions:
  refresh: {key: r, help: Run the command again.}
  find:
    key: /
    help: Type a filter.
    needs: &table
      - key
      - show: [table, status]
      - {show: text, format: [json, jsonl, csv, tsv]}
      - {show: text, columns: }
      - {show: text, label: }
  filter: {needs: *table, help: Show only the rows that hold a text.}
  sort: {key: s, needs: *table, help: "Sort by the next column, or by one that is named."}
  reverse: {key: S, needs: *table, help: Reverse the order.}
  select: {needs: *table, help: Put the cursor on the row with a key.}
  mark: {needs: *table, help: "Mark or unmark the cursor's row, or the one with a key. Space does this too."}
  markAll: {needs: *table, help: Mark all the rows that are shown.}
  unmark: {needs: *table, help: Take away all marks.}
  exportRows: {needs: *table, returns: string, help: Write the rows that are shown to a new file.}
  copyRows: {needs: *table, returns: string, help: Copy the rows that are shown.}
