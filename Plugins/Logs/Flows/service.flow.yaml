name: A service is started, restarted and stopped, and another pane shows its status
size: 100x12
config:
  features:
    api:
      plugin: logs
      settings: {run: ./serve, env: {PORT: 8080}, autostart: false, stop_timeout: 10s}
    summary: {plugin: markdown, title: "api is ${api.status}", settings: {text: Services}}
  pages: [{title: Stack, layout: {row: [api, summary]}}]
stubs:
  - capability: process
    operation: stream
    match: {environment: {PORT: "8080"}, stopTimeout: 10}
    answers:
      - {items: [{pid: 41}, {stdout: "listening\n"}], open: true}
      - {items: [{pid: 42}, {stdout: "listening\n"}], open: true}
      - {delay: 1s, items: [{pid: 43}, {stdout: "panic\n"}, {status: 2}]}
  - capability: process
    answers:
      - {delay: 2s, result: {}}
      - {delay: 10s, result: {killed: true}}
steps:
  - see: [Not running., api is stopped, s start]
  - press: [s, s]
  - see: [running · pid 41, api is running]
  - press: R
  - advance: 1999ms
  - state: {api: {status: stopping, pid: 41}}
  - advance: 1ms
  - see: [(restarted), running · pid 42, 3/3]
  - press: x
  - advance: 10s
  - see: ["(killed, as it had not ended within 10s)", api is stopped]
  - press: s
  - state: {api: {status: starting, pid: null}}
  - advance: 1s
  - state: {api: {status: exited, code: 2}}
  - see: [{text: exited with status 2, color: error}, api exited with status 2]
