name: Mistakes are named before anything is sent, and Escape stops the wait
stubs: [{http: "*", delay: 1s}]
steps:
  - type: "{{bsae}}/a\n"
  - see: "{{bsae}} is not among the variables"
  - press: ctrl+u
  - type: api.test
  - tap: Request headers
  - press: alt+e
  - type: no colon
  - press: ctrl+r
  - see: "a header is 'Name: value', not 'no colon'"
  - requested: {http: "*", times: 0}
  - press: [ctrl+u, ctrl+r]
  - see: Sending
  - press: esc
  - advance: 1s
  - see: No response yet.
  - state: {courier: {history: []}}
