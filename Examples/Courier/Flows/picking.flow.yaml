name: The subcommand prints the response to the request that is chosen
command: [pick, -H, "Accept: text/plain"]
saved:
  courier:
    state: {saved: {health: {address: api.test/health}, users/list: {address: api.test/users}}}
stubs:
  - {http: "http://api.test/users", match: {headers: {accept: text/plain}}, body: Ada}
steps:
  - press: [end, enter]
  - exited: {status: 0, output: Ada}
