name: A container's log is shown, and it is restarted after a question
config: docker.yaml
stubs:
  - capability: process
    match: {command: "docker ps*"}
    result:
      stdout: |
        {"Names":"web","State":"running","Status":"Up 2 hours","Image":"nginx"}
        {"Names":"db","State":"exited","Status":"Exited (1) 3 minutes ago","Image":"postgres"}
  - {capability: process, match: {command: "*'web'*logs*"}, items: [{stdout: "GET /\n"}], open: true}
  - {capability: process, match: {command: "*'db'*logs*"}, items: [{stdout: "FATAL: disk full\n"}]}
  - {capability: process, match: {command: "*restart*"}, result: {stdout: "db\n"}}
steps:
  - see: [{text: running, color: success}, GET /]
  - press: down
  - advance: 100ms
  - see: {text: "FATAL: disk full", color: error}
  - press: [R, y]
  - requested: {capability: process, match: {command: "*'db'*restart*"}, times: 1}
