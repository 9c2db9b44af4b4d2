name: Two files are staged and committed, a branch is started at a commit, and a stash is applied
config: git.yaml
stubs:
  - {capability: process, match: {command: "*add --pathspec*"}, result: {}}
  - {capability: process, match: {command: "*git commit*"}, result: {stdout: "9f8e7d6 Add tea\n"}}
  - {capability: process, match: {command: "*git branch*"}, result: {}}
  - {capability: process, match: {command: "*stash apply*"}, result: {}}
  - capability: process
    feature: files
    result: {stdout: "Staged\tUnstaged\tFile\n \tM\tREADME.md\n?\t?\t\"green tea.txt\"\n?\t?\tnotes\n"}
  - {capability: process, feature: diff, result: {stdout: "+leaves\n"}}
  - capability: process
    feature: branches
    result: {stdout: "Branch\tHere\tChanged\tUpstream\nmain\t*\t2 hours ago\torigin/main\n"}
  - capability: process
    feature: commits
    result:
      stdout: "Commit\tSubject\tAuthor\tWhen\n1a2b3c4\tAdd a kettle\tme\t2 hours ago\n5d6e7f8\tBoil water\tme\t3 days ago\n"
  - {capability: process, feature: commit, match: {command: "*5d6e7f8*"}, items: [{stdout: "+water\n"}]}
  - {capability: process, feature: stashes, result: {stdout: "Stash\tHash\tMessage\nstash@{0}\tc0ffee0\tOn main: milk\n"}}
  - {capability: process, feature: stash, items: [{stdout: "+milk\n"}]}
steps:
  - see: [README.md, +leaves]
  - press: [space, down, space, a]
  - requested: {capability: process, match: {command: "*'README.md'*'\"green tea.txt\"'; printf*add*"}, times: 1}
  - press: c
  - type: Add tea
  - press: ctrl+s
  - see: 9f8e7d6 Add tea
  - page: Branches
  - press: [tab, down, enter]
  - see: +water
  - press: esc
  - type: "btea\n"
  - requested: {capability: process, match: {command: "*'tea'*'5d6e7f8'*git branch*"}, times: 1}
  - page: Stashes
  - see: ["On main: milk", +milk]
  - press: a
  - requested: {capability: process, match: {command: "*'c0ffee0'*stash apply*"}, times: 1}
