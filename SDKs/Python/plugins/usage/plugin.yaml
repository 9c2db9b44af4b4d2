id: usage
name: Usage
version: 1.0.0
summary: Measures a folder now and then.
api: 1
command: [python3, main.py]
watch: [main.py]
capabilities: [process, host]
settings:
  folder: {type: path, default: ., help: What to measure.}
  every: {type: duration, default: 1m, min: 1s, help: How often.}
actions:
  refresh: {key: r, help: Measure it now.}
  shell: {key: s, help: Open a shell there.}
