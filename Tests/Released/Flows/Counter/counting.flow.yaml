name: Counting
config:
  features:
    counter:
      settings: {step: 2}
size: 40x8
steps:
  - see: "Count: 0"
  - press: "+"
  - tap: Increment
  - see: "Count: 4"
  - send: {action: set, args: {value: 10}}
  - press: "-"
  - state: {counter: {count: 8}}
  - snapshot: counted
