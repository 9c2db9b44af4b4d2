id: command
name: Command
version: 1.0.0
summary: Runs a command, once or on an interval, and shows its output as text, a table, gauges or a sparkline.
api: 1
feature: Command
capabilities: [process]
settings:
  run: {type: command, required: true, help: "A shell command, or a program and its arguments."}
  every: {type: duration, min: 1ms, help: "How often to run it. Without this, it runs once."}
  timeout: {type: duration, default: 30s, min: 1ms, help: How long one run may take.}
  directory: {type: path, help: Where it runs.}
  show: {type: enum, values: [text, table, gauge, sparkline], default: text, help: What to make of the output.}
  header: {type: bool, default: true, help: Whether the first line of a table names its columns.}
  min: {type: number, help: "The low end of the scale. For a gauge, 0 by default."}
  max: {type: number, help: "The high end of the scale. For a gauge, 100 by default."}
actions:
  refresh: {key: r, help: Run the command again.}
