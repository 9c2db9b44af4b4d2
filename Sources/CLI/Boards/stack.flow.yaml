name: One service is restarted and keeps its lines, and another is started by hand
config: stack.yaml
stubs:
  - capability: process
    feature: web
    answers:
      - {items: [{stdout: "GET /old\n"}], open: true}
      - {items: [{stdout: "GET /new\n"}], open: true}
  - {capability: process, feature: worker, items: [{stdout: "the queue is empty\n"}], open: true}
  - {capability: process, feature: cache, items: [{stdout: "Ready\n"}], open: true}
steps:
  - advance: 1s
  - see: [web running · worker running · cache stopped, GET /old]
  - press: R
  - see: [GET /old, (restarted), GET /new]
  - press: [tab, x, tab, s]
  - advance: 1s
  - see: [web running · worker stopped · cache running, Ready]
