id: timer
name: Timer
version: 1.0.0
summary: Shows the time that has passed, up to a duration.
api: 1
feature: ElapsedTimer
actions:
  reset: {key: r, help: Start again from zero.}
