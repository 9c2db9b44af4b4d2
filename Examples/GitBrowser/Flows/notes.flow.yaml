name: A note is written in the editor, and kept if git refuses it
stubs:
  - capability: process
    match: {command: [git, notes, add, --force, --file=-, --end-of-options, bbbbbbbbbb], stdin: "--amend $(x)\n"}
    answers:
      - result: {status: 128, stderr: "fatal: cannot lock ref\n"}
      - result: {status: 0}
  - capability: process
    feature: commits
    answers: [{file: log.json}, {result: {stdout: "Old\n"}}]
  - capability: process
    feature: diff
    answers: [{result: {stdout: "Notes: Old"}}, {result: {stdout: "Notes: --amend $(x)"}}]
  - {capability: host, operation: editText, result: "--amend $(x)\n"}
steps:
  - press: e
  - requested: {capability: host, match: {text: "Old\n"}, times: 1}
  - see: ["fatal: cannot lock ref", "Notes: Old"]
  - press: e
  - requested: {capability: host, match: {text: "--amend $(x)\n"}, times: 1}
  - see: [Saved the note, "Notes: --amend $(x)"]
