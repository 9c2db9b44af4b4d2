name: A checkout asks first
stubs:
  - capability: process
    match: &switch {command: [git, switch, --quiet, --detach, --end-of-options, bbbbbbbbbb]}
    answers:
      - result: {status: 1, stderr: "error: Your local changes would be overwritten\n"}
      - result: {status: 0}
  - {capability: process, feature: commits, file: log.json}
  - {capability: process, feature: diff, result: {}}
steps:
  # The focus starts on Cancel.
  - press: c
  - see: Check out bbbbbbb?
  - press: [enter, c, esc]
  - not_see: Check out bbbbbbb?
  - requested: {capability: process, match: *switch, times: 0}

  - press: c
  - tap: Check out
  - see: Your local changes would be overwritten
  - press: [c, right, enter]
  - see: Checked out bbbbbbb
  - not_see: overwritten
