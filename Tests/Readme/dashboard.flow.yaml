name: The README's dashboard
config: dashboard.yaml
stubs:
  - capability: process
    match: {command: "*git log*"}
    result: {stdout: "Commit\tSubject\n1a2b3c4\tAdd a kettle\n5d6e7f8\tBoil water\n"}
  - {capability: process, match: {command: "*git show*"}, items: [{stdout: "+kettle\n"}]}
  - {capability: process, match: {command: "*git revert*"}, result: {stdout: "Reverted\n"}}
steps:
  - see: [Add a kettle, +kettle]
  - press: [down, R]
  - see: Revert "Boil water"?
  - press: y
  - requested: {capability: process, match: {command: "*5d6e7f8*git revert*"}, times: 1}
