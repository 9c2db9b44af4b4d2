id: probe
name: Probe
version: 1.0.0
api: 1
command: [python3, main.py]
settings:
  log: {type: string, help: The file in which it notes what reaches it.}
actions:
  open: {key: o, help: Open a dialog.}
  poke: {key: p, help: An action with its manifest's key.}
  shadowed: {key: v, help: An action whose key a view takes first.}
  step: {key: down, help: An action whose key the tree takes first.}
