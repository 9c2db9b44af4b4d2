id: logs
name: Logs
version: 1.0.0
summary: Shows the lines of a file or of a command's output, and filters them.
api: 1
feature: Logs
scope: viewer
capabilities: [files, process, host]
settings:
  path: {type: path, help: The file to show.}
  run: {type: command, instead_of: path, help: "In place of a file: a shell command, or a program and its arguments."}
  directory: {type: path, help: Where the command runs.}
  env: {type: map, items: string, help: Variables that the command gets on top of Facet's own.}
  autostart: {type: bool, common: true, help: "Makes the command a service, and says whether it starts with Facet."}
  stop_timeout: {type: duration, min: 0, common: true, help: "Makes the command a service, and says how long it has to end before it is killed. Without this, 5s."}
  encoding: {type: string, help: "How its text is encoded, such as windows-1252. Without this, a byte order mark decides, or else it is UTF-8."}
  follow: {type: bool, default: false, help: "Start at the end, and stay there as lines are added."}
  max_lines: {type: int, default: 1000000, min: 1, help: The most lines to keep. The oldest go first.}
  max_megabytes: {type: int, default: 128, min: 2, max: 1000000, help: The most memory that the lines may take.}
  reconnect: {type: bool, default: false, help: "Run the command again whenever it ends, after a wait of 1 to 30 seconds."}
  regex: {type: bool, default: false, help: Take the filter as a regular expression.}
  colors: {type: map, items: string, ordered: true, help: "Regular expressions, each with the colour of a line that has it."}
  format: {type: enum, values: [text, jsonl], default: text, help: "With jsonl, each line is a record, and they make a table."}
  columns: {type: map, items: string, ordered: true, help: "For jsonl: each title, with its path. Without this, the first record's fields."}
actions:
  find: {key: /, help: Type a filter.}
  filter: {help: Show only the lines that hold a text.}
  restart: {key: R, needs: run, logged: true, help: "Stop the command, wait for it to end, and start it again."}
  stop: {key: x, needs: run, logged: true, help: Stop the command.}
  start: {key: s, needs: run, logged: true, help: "Start the command, unless it is running."}
  first: {key: g, help: Go to the first line.}
  last: {key: G, help: "Go to the last line, and stay there."}
  copy: {key: y, help: Copy the selected line.}
  reload: {key: r, help: "Read the file, or run the command, again."}
