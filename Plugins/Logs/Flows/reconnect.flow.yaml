name: A command that ends is run again, less and less often, and its lines get colours
config:
  features:
    logs:
      settings: {run: tail-pod, follow: true, reconnect: true, colors: {ERROR: error, WARN: warning}}
stubs:
  - capability: process
    answers:
      - items: [{stdout: "WARN slow\nERROR lost"}, {status: 1}]
      - items: [{status: 1}]
      - {items: [{stdout: "back\n"}], open: true}
steps:
  - see: [{text: WARN slow, color: warning}, exit status 1 · reconnecting]
  - advance: 2999ms
  - requested: {capability: process, times: 2}
  - advance: 1ms
  - see: [{text: ERROR lost, color: error}, (reconnected), following, 4/4]
  - state: {logs: {line: back}}
