id: counter
name: Counter
version: 1.0.0
summary: Counts, by hand or on a timer.
api: 1
feature: Counter
persist: true
settings:
  start: {type: int, default: 0, help: The count at first and after a reset.}
  step: {type: int, default: 1, min: 1, help: How much one press adds.}
  interval: {type: duration, default: 1s, min: 1ms, help: The time between automatic steps.}
actions:
  increment: {key: "+", repeats: true, help: Add one step.}
  decrement: {key: "-", repeats: true, help: Take away one step.}
  reset: {key: r, help: Go back to the start.}
  toggleAuto: {key: a, help: Start or stop counting by itself.}
  set: {help: Set the count.}
  fullName: {help: Join two names., returns: string}
