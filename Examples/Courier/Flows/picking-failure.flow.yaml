name: The subcommand stays open without a response, and exits with 1 on a bad status
command: pick
saved: {courier: {state: {saved: {health: {address: api.test/health}}}}}
stubs:
  - {http: "*", answers: [error: no route to the host, {status: 503, body: down}]}
steps:
  - not_see: ctrl+s
  - press: enter
  - see: no route to the host
  - exited: false
  - press: enter
  - exited: {status: 1, output: down}
