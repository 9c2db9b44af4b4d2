name: The diff follows the selection, and Enter prints the commit
size: 80x20
stubs:
  - {capability: process, feature: commits, file: log.json}
  - capability: process
    feature: diff
    answers:
      - result: {stdout: "commit bbbbbbbbbb\n\n@@ -1 +1 @@\n-hello\n+goodbye\n"}
      - result: {stdout: "commit aaaaaaaaaa\n\n@@ -0,0 +1 @@\n+hello\n"}
steps:
  - snapshot: start
  - press: down
  - see: [commit aaaaaaaaaa, +hello]
  - press: enter
  - exited: {status: 0, output: "aaaaaaaaaa\n"}
