name: A day
config: {features: {planner: {settings: {limit: 2, breaks: [{name: Lunch}]}}}}
size: 50x14
saved:
  planner: {version: 1, state: {tasks: [{id: 1, title: Mail}]}}
stubs:
  - {capability: calendar, operation: find, match: {prefix: "R*"}, delay: 1s, result: [Review, Retro]}
steps:
  - tap: Mail
  - advance: 3m
  - press: f
  - type: Re
  - advance: 2s
  - snapshot: searching
  - tap: Retro
  - send: {action: count, reply: 2}
  - restart
  - tap: Walk
  - snapshot: full
  - press: "?"
  - snapshot: help
  - press: [esc, ctrl+p]
  - snapshot: palette
  - press: [esc, x]
  - exited: {status: 3, output: "Mail, Retro"}
