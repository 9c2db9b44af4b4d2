backend: lines
lines: {rows: 3}
features:
  counter:
    actions:
      greet:
        help: Greet somebody.
        ask: {name: {type: string}}
        confirm: Greet ${ask.name}?
        run: [echo, "Hello, ${ask.name}"]
  temperature:
  crud:
pages:
  - {title: Numbers, layout: {row: [counter, temperature]}}
  - {title: Names, layout: crud}
