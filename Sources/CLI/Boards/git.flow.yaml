name: A commit is shown, and a branch is started at it
config: git.yaml
stubs:
  - {capability: process, match: {command: "*for-each-ref*"}, result: {stdout: "HEAD\nmain\n"}}
  - {capability: process, match: {command: "*status*"}, result: {stdout: "## main\n M README.md\n"}}
  - capability: process
    match: {command: "*git log*"}
    result:
      stdout: |
        {"Commit": "1a2b3c4", "Subject": "Add a kettle"}
        {"Commit": "5d6e7f8", "Subject": "Boil water"}
  - {capability: process, match: {command: "*1a2b3c4*git show*"}, items: [{stdout: "+kettle\n"}]}
  - {capability: process, match: {command: "*5d6e7f8*git show*"}, items: [{stdout: "+water\n"}]}
  - {capability: process, match: {command: "*git branch*"}, result: {}}
steps:
  - see: [Commits on HEAD, M README.md, +kettle]
  - press: down
  - advance: 100ms
  - see: +water
  - type: "btea\n"
  - requested: {capability: process, match: {command: "*'tea'*'5d6e7f8'*git branch*"}, times: 1}
