id: counter
name: Counter
version: 1.0.0
summary: Counts presses of a button.
api: 1
feature: Counter
actions:
  increment: {key: "+", help: Add one.}
