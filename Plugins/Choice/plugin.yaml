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
actions:
  select: {help: Choose a value.}
  refresh: {key: r, needs: run, help: Run the command again.}
