name: Lines that a command prints again are left out, and a fresh start is not
config:
  features:
    logs:
      settings: {run: tail-pod, follow: true, reconnect: true}
stubs:
  - capability: process
    answers:
      - items: [{stdout: "starting\na\nb\nc\nd\n"}, {status: 0}]
      - items: [{stdout: "c\nd\n"}, {status: 0}]
      - items: [{stdout: "c\nd\ne\n"}, {status: 0}]
      - {items: [{stdout: "starting\n"}], open: true}
steps:
  - advance: 1s
  - see: 5/5
  - advance: 2s
  - see: ["(reconnected; 2 repeated lines left out)", 7/7]
  - advance: 5s
  - see: [9/9, following]
  - state: {logs: {line: starting}}
