name: With no key, the cursor follows the whole row through a refresh, sorting and a filter
size: 60x10
config:
  features:
    jobs:
      plugin: command
      settings: {run: jobs, show: table, every: 5s}
stubs:
  - capability: process
    answers:
      - result: {stdout: "USER  JOB\nann   lint\nann   build"}
      - result: {stdout: "USER  JOB\nbob   test\nann   lint\nann   build"}
steps:
  - press: down
  - advance: 5s
  - state: {jobs: {row: {USER: ann, JOB: build}, position: 2}}
  - press: [s, s]
  - state: {jobs: {row: {JOB: build}, position: 0}}
  - type: "/bob\n"
  - see: 1 of 3
  - state: {jobs: {row: {JOB: test}}}
