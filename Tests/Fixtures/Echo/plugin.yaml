id: echo
name: Echo
summary: Holds any value, shows its settings, and follows a command, for tests of references.
api: 1
feature: Echo
capabilities: [process]
settings:
  text: {type: string, default: ""}
  count: {type: int, default: 0, max: 5}
  url: url
  header: header
  run: command
  directory: path
actions:
  hold: {help: Keep a value as the row.}
  refresh: {key: r, help: Count one refresh.}
