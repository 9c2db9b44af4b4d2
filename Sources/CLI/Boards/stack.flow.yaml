name: One service is restarted and keeps its lines, and another is started by hand
config: stack.yaml
stubs:
  - capability: process
    match: {command: "*http.server*"}
    answers:
      - {items: [{stdout: "GET /old\n"}], open: true}
      - {items: [{stdout: "GET /new\n"}], open: true}
  - {capability: process, match: {command: "*queue*"}, items: [{stdout: "the queue is empty\n"}], open: true}
  - {capability: process, match: {command: "redis-server*"}, items: [{stdout: "Ready\n"}], open: true}
steps:
  - advance: 1s
  - see: [web running · worker running · cache stopped, GET /old]
  - press: R
  - see: [GET /old, (restarted), GET /new]
  - press: [tab, x, tab, s]
  - advance: 1s
  - see: [web running · worker stopped · cache running, Ready]
