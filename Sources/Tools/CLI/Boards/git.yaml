# This repository's branches and commits. Save a change, and the running screen follows it.
features:
  branch:
    plugin: choice
    title: Branch
    settings:
      run: echo HEAD; git for-each-ref --sort=-committerdate --format='%(refname:short)' refs/heads
      every: 30s
  status:
    plugin: command
    title: Changes
    settings: {run: git -c color.ui=always status --short --branch, every: 5s, wrap: false}
  commits:
    plugin: command
    title: Commits on ${branch.value}
    settings:
      run: |
        printf 'Commit\tSubject\n'
        git log -n 500 --format='%h%x09%s' --end-of-options ${branch.value} --
      format: tsv
      show: table
      key: Commit
      every: 30s
    actions:
      show: {key: enter, exec: "LESS=R git show ${commits.row.Commit}", help: Read it in a pager.}
      copy: {key: y, copy: "${commits.row.Commit}", help: Copy its hash.}
      branch:
        key: b
        help: Start a branch here.
        ask: {name: string}
        run: git branch -- ${ask.name} ${commits.row.Commit}
  commit:
    plugin: logs
    title: ${commits.row.Commit}
    settings: {run: "git show --color --stat --patch ${commits.row.Commit}"}
pages:
  - title: Git
    focus: commits
    layout:
      row:
        - column: [{feature: branch, size: 3}, {feature: commits, weight: 3}, status]
        - commit
