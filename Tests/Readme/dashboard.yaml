features:
  commits:
    plugin: command
    title: Commits
    settings:
      run: printf 'Commit\tSubject\n'; git log -200 --format='%h%x09%s'
      format: tsv
      show: table
      key: Commit
    actions:
      revert:
        key: R
        run: git revert --no-edit ${commits.row.Commit}
        confirm: Revert "${commits.row.Subject}"?
  diff:
    plugin: logs
    title: ${commits.row.Subject}
    settings:
      run: git show --color ${commits.row.Commit}
pages:
  - {title: Work, layout: {row: [commits, diff]}}
