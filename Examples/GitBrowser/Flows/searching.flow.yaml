name: A search waits for a pause in typing
stubs:
  - capability: process
    feature: commits
    answers:
      - file: log.json
      - result: {stdout: "aaaaaaaaaa\n2025-01-01\nAda\nSay hello\n"}
      - result: {stdout: ""}
  - {capability: process, feature: diff, result: {stdout: A patch}}
steps:
  - press: /
  - type: hello
  - advance: 200ms
  - requested: {capability: process, feature: commits, times: 2}
  - see: [Say hello, A patch]
  - not_see: Say goodbye
  - type: " there"
  - advance: 200ms
  - see: No commits match.
  - not_see: A patch

  # Enter goes back to the log, where there is nothing to choose.
  - press: [enter, enter]
  - exited: false
