id: tea-timer
name: Tea timer
version: 0.1.0
summary: Times a cup of tea, and counts the cups.
api: 1
feature: TeaTimerFeature
persist: true
settings:
  minutes: {type: int, default: 3, min: 1, max: 60, help: How long to steep.}
actions:
  steep: {key: s, help: Start the timer.}
