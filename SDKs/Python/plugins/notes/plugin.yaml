id: notes
name: Notes
version: 1.0.0
summary: A scratch pad that counts its words.
api: 1
command: [python3, main.py]
persist: true
settings:
  goal: {type: int, default: 100, min: 1, help: How many words fill the gauge.}
actions:
  append:
    help: Add a line at the end.
    args:
      line: {type: string, required: true}
  clear: {key: alt+c, help: Throw the text away.}
