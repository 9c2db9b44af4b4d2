id: choice
name: Choice
version: 1.0.0
summary: Holds one value for other features to refer to, chosen from options or typed.
api: 1
feature: Choice
persist: true
scope: viewer
capabilities: [process]
settings:
  options: {type: list, items: string, help: What there is to choose from.}
  run: {type: command, help: "In place of options: a command that prints one on each line."}
  directory: {type: path, help: Where the command runs.}
  every: {type: duration, min: 1ms, help: "How often to run it. Without this, it runs once."}
  default: {type: string, help: "The value until one is chosen. Without this, the first option."}
  lines: {type: int, min: 1, help: "In place of options: a field of at least this many lines, with a history."}
actions:
  select: {help: Choose a value.}
  refresh: {key: r, needs: run, help: Run the command again.}
  commit: {keys: [ctrl+s, ctrl+enter], needs: lines, help: Make what is in the field the value.}
  older: {key: alt+up, needs: lines, help: Bring back an earlier value into the field.}
  newer: {key: alt+down, needs: lines, help: "Bring back a later value, and at last what was being typed."}
