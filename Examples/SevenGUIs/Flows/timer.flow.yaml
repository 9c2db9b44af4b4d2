name: The timer stops at its duration, and goes on when that is raised
config: ../config.yaml
steps:
  - page: Timer
  - advance: 2500ms
  - see: ░ 2.5s
  - advance: 1m
  - see: █ 15.0s

  # The slider acts while the button is still down, and while the timer runs.
  - mouse: {action: down, text: ●}
  - mouse: {action: drag, x: 79, y: 4}
  - advance: 1s
  - see: ░ 16.0s
  - state: {timer: {duration: 300}}
  - mouse: {action: drag, x: 0, y: 4}
  - mouse: {action: up, x: 0, y: 4}
  - advance: 1s
  - see: █ 16.0s

  - press: end
  - tap: Reset
  - see: ░ 0.0s
  - advance: 100ms
  - see: ░ 0.1s
