name: JSON lines as a table, filtered by a regular expression
config:
  features:
    logs:
      settings:
        run: journal
        format: jsonl
        columns: {Level: level, Code: .http.status, Message: .msg}
        colors: {"^error": error}
        regex: true
stubs:
  - capability: process
    items:
      - stdout: |
          {"level":"info","msg":"served","http":{"status":200}}
          {"level":"error","msg":"gave up","http":{"status":503}}
          panic: no record
steps:
  - see: [{regex: 'info +200 +served'}, {text: gave up, color: error}, "panic: no record"]
  - press: /
  - type: (
  - see: cannot use the regular expression
  - type: '4|5)\d\d'
  - see: 1/1 of 3
  - state: {logs: {line: {http: {status: 503}}}}
