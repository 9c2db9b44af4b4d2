name: What was sent can be sorted, opened again, and is suggested
stubs:
  - {http: "*/slow", delay: 6s}
  - {http: "*/gone", status: 404}
steps:
  - type: "api.test/slow\n"
  - advance: 6s
  - see: "The response has come: 200"
  - press: esc
  - not_see: The response has come
  - press: ctrl+n
  - type: "api.test/gone\n"
  - requested: {capability: host, operation: notify, times: 1}
  - restart
  - tap: History
  - see: {regex: '404 +0 +GET api.test/gone.*\n.*200 +6000 +GET api.test/slow'}
  - click: Status
  - see: {regex: 'slow.*\n.*gone'}
  - press: [home, enter]
  - state: {courier: {draft: {address: api.test/slow}}}
  - press: ctrl+n
  - type: gon
  - press: [down, enter]
  - state: {courier: {draft: {address: api.test/gone}}}
