name: A key gives a table a cursor that survives a refresh, a filter and sorting
size: 60x10
config:
  features:
    pods:
      plugin: command
      settings: {run: pods, show: table, key: NAME, every: 5s, colors: {Running: success, CrashLoop: error}}
stubs:
  - capability: process
    answers:
      - result:
          stdout: |
            NAME    STATUS            AGE
            web-10  Running           2d3h
            web-2   CrashLoopBackOff  45s
            db      Running           12m
      - result:
          stdout: |
            NAME    STATUS   AGE
            api     Pending  1s
            web-10  Running  2d3h
            db      Running  12m
            web-2   Running  50s
      - result: {stdout: "NAME  STATUS  AGE\napi   Running 6s\ndb    Running 12m"}
      - result: {stdout: "", stderr: No resources found}
steps:
  - see: [{text: CrashLoopBackOff, color: error}, {text: Running, color: success}]
  - state: {pods: {row: {NAME: web-10, AGE: 2d3h}}}
  - press: down
  - advance: 5s
  - state: {pods: {row: {NAME: web-2, STATUS: Running}, position: 3}}
  - press: s
  - see: [NAME ▲, {regex: 'api.*\n.*db.*\n▌? *▌ web-2.*\n.*web-10'}]
  - press: [s, s, S]
  - see: [AGE ▼, {regex: '2d3h.*\n.*12m.*\n.*50s.*\n.* 1s'}]
  - type: "/run db\n"
  - see: 1 of 4
  - state: {pods: {row: {NAME: db}}}
  - type: /x
  - state: {pods: {row: null}}
  - press: [escape, down]
  - state: {pods: {row: {NAME: db}, filter: ""}}
  - send: {action: select, args: {key: web-2}}
  - state: {pods: {row: {NAME: web-2}}}
  - advance: 5s
  - state: {pods: {row: {NAME: api}}}
  - advance: 5s
  - see: No output.
  - state: {pods: {row: null}}
