name: A restart by a reference neither ends an alert's command nor raises the alert again
config:
  features:
    counter:
    check:
      plugin: command
      settings: {run: [check, "${counter.count}"], alert: {run: [page-me]}}
stubs:
  - {capability: process, match: {command: [page-me]}, delay: 10s, result: {status: 1, stderr: no pager}}
  - {capability: process, result: {status: 1}}
steps:
  - send: {feature: counter, action: increment}
  - advance: 10s
  - requested: {capability: process, match: {command: [check, "1"]}, times: 1}
  - requested: {capability: process, match: {command: [page-me]}, times: 1}
  - see: no pager
