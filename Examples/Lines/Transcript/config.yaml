backend: lines
lines: {rows: 3}
features:
  counter:
  temperature:
