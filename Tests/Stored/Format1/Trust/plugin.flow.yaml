name: Recorded with facet
config:
  plugin_paths: ["/tmp/facet-released/plugins"]
  features:
    notes: {}
    counter: {}
    greeting:
      plugin: command
      title: Our greeting
      settings: {run: echo trusted, every: 1h, directory: "/tmp/facet-released/plugins"}
    log: {plugin: logs, settings: {run: [echo, logged]}}
  pages: [{title: Home, layout: {column: [counter, greeting, log]}}, {title: Notes, layout: notes}]
size: 50x16
time: 2026-12-25T19:21:36.697Z
seed: 828040910
stubs:
  - capability: process
    operation: run
    feature: greeting
    match: {command: echo trusted}
    answers:
      - {delay: 8ms, result: {status: 0, stdout: "trusted\n", stderr: ""}}
  - capability: process
    operation: stream
    feature: log
    match: {command: [echo, logged]}
    answers:
      - timeline:
          - {after: 6ms, item: {stdout: "logged\n"}}
          - {after: 3ms, item: {status: 0}}
          - {after: 1ms}
steps:
  - advance: 3626ms
  - type: "+++"
  - press: ctrl+n
  - type: Two words
  - press: ctrl+q
  - state:
      notes: {text: Two words}
      counter: {count: 3, isTicking: false}
      greeting:
        output: trusted
        omittedLines: 0
        history: []
        failure: null
        isStale: false
        hasSucceeded: true
        isRunning: false
        runsAgain: false
      log:
        lines: {count: 1}
        filter: ""
        matches: {numbers: {count: 0}, searched: 0}
        cursor: 0
        source: {exited: {status: 0}}
        isStartSkipped: false
        isEditingFilter: false
        openLine: null
        notice: null
  - exited: 0
