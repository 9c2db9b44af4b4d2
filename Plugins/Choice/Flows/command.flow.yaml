name: A command gives the options, and there is no value until it has
size: 24x8
config: {features: {choice: {settings: {run: namespaces}}}}
saved: {choice: {state: {value: monitoring}}}
stubs:
  - capability: process
    answers:
      - {delay: 1s, result: {stdout: "default\r\n\r\n  kube-system\r\nmonitoring\r\ndefault\r\n"}}
      - {result: {status: 1, stderr: refused}}
steps:
  - state: {choice: {value: null}}
  - advance: 1s
  - state: {choice: {value: monitoring, options: {count: 3}}}
  - press: [up, r]
  - see: [{regex: '[▌●] kube-system'}, "exit status 1: refused"]
  - state: {choice: {value: kube-system}}
