name: Following a file that is not there yet, and is then rotated
config: {features: {logs: {settings: {path: app.log, follow: true}}}}
stubs:
  - capability: files
    match: {follow: true}
    open: true
    timeline:
      - {after: 0s, item: {event: missing}}
      - {after: 1s, item: {event: replaced, data: "one\ntwo"}}
      - {after: 1s, item: {event: replaced, data: "three\n"}}
steps:
  - see: Waiting for
  - advance: 1s
  - see: [2/2, following]
  - press: up
  - advance: 1s
  - see: [three, 1/3, paused]
  - press: G
  - see: [3/3, following]
