name: Saved state that does not fit is set aside, with a warning
config: {features: {counter: }}
saved:
  counter: {state: {count: many}}
steps:
  - see: ["Count: 0", "the saved state of 'counter' cannot be used as it is"]
  - press: [esc, "+"]
  - not_see: Warning
  - restart
  - see: "Count: 1"
