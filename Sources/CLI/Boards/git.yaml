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
    settings:
      # Without the first option, each poll takes the index's lock, and your own git commands can fail.
      run: git --no-optional-locks -c color.status=always -c core.quotePath=false status --short --branch
      every: 5s
      wrap: false
  commits:
    plugin: command
    title: Commits on ${branch.value}
    settings:
      run: |
        log=$(git log -n 500 --no-show-signature --encoding=UTF-8 --ignore-missing --format='%h %s' \
          --end-of-options ${branch.value} --) || exit
        printf '%s\n' "$log" | tr '\001-\011\013-\037' ' ' |
          sed -n -e 's/["\]/\\&/g' -e 's/^\([^ ]*\) \(.*\)/{"Commit": "\1", "Subject": "\2"}/p'
      format: jsonl
      show: table
      key: Commit
      every: 30s
    actions:
      show: {key: enter, exec: "LESS=R git show ${commits.row.Commit} --", help: Read it in a pager.}
      copy: {key: y, copy: "${commits.row.Commit}", help: Copy its hash.}
      branch:
        key: b
        help: Start a branch here.
        ask: {name: string}
        run: git branch -- ${ask.name} ${commits.row.Commit}
  commit:
    plugin: logs
    title: ${commits.row.Commit}
    settings:
      run: git show --color --stat --patch -m --first-parent --encoding=UTF-8 ${commits.row.Commit} --
pages:
  - title: Git
    focus: commits
    layout:
      row:
        - column: [{feature: branch, size: 3}, {feature: commits, weight: 3}, status]
        - commit
