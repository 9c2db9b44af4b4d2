name: What git complains of is shown, until a refresh works
stubs:
  - capability: process
    feature: commits
    answers:
      - {delay: 1s, result: {status: 128, stderr: "fatal: not a git repository\n"}}
      - file: log.json
  - {capability: process, feature: diff, result: {status: 128, stderr: "fatal: bad object\n"}}
steps:
  - see: Reading the log
  - advance: 1s
  - see: "fatal: not a git repository"
  - press: r
  - see: [Say goodbye, "fatal: bad object"]
  - not_see: not a git repository
