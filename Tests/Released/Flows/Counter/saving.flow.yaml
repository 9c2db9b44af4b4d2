name: The count outlasts a restart, and the timer does not
config:
  features:
    counter:
      settings: {start: 100}
saved:
  counter: {state: {count: 7}}
steps:
  - see: "Count: 7"
  - press: [a, "+", q]
  - exited: 0
  - restart
  - advance: 5s
  - state: {counter: {count: 8, isTicking: false}}
  - press: r
  - see: "Count: 100"
