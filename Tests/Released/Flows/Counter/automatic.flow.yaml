name: Counting by itself, on the interval
config:
  features:
    counter:
      settings: {interval: 500ms}
steps:
  - advance: 1m
  - see: "Count: 0"
  - tap: Auto
  - advance: 499ms
  - see: "Count: 0"
  - advance: 1ms
  - see: "Count: 1"
  - advance: 1m
  - see: "Count: 121"
  - press: a
  - advance: 1h
  - state: {counter: {count: 121, isTicking: false}}
