name: A document from a file that changes, from the config and from a command
size: 90x10
config:
  features:
    runbook: {plugin: markdown, settings: {path: runbook.md}}
    note: {plugin: markdown, settings: {text: "Call **Ann** first"}}
    report: {plugin: markdown, settings: {run: report}}
  pages: [{title: Home, layout: {row: [runbook, note, report]}}]
stubs:
  - capability: files
    answers:
      - result: {data: "\uFEFF# Restart\r\n\r\nStep 1"}
      - result: {data: "# Restart\n\nStep 2"}
      - error: {code: notFound, message: no such file}
  - {capability: process, result: {stdout: "| a | b |\n| - | - |\n| one | two |"}}
steps:
  - see: [{text: Restart, style: bold}, Step 1, {text: Ann, style: bold}, {regex: 'one.+two'}]
  - not_see: ["**", "| - |"]
  - advance: 1s
  - see: Step 2
  - advance: 1s
  - see: [Step 2, stale · no such file]
  - requested: {capability: process, times: 1}
