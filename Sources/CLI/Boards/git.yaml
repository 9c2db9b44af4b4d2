# This repository's changes, branches and stashes. Save a change, and the running screen follows it.
features:
  files:
    plugin: command
    title: Changes
    settings:
      # Without the first option, each poll takes the index's lock, and your own git commands can fail.
      run: |
        printf 'Staged\tUnstaged\tFile\n'
        git --no-optional-locks -c core.quotePath=false -c color.status=false -c status.relativePaths=true \
          status --short --no-branch --no-renames --untracked-files=all | sed 's/\(.\)\(.\) /\1\t\2\t/'
      show: table
      key: File
      every: 2s
    # Git lists an odd name in quotes, and reads it so from a pipe.
    actions:
      stage:
        key: a
        help: Stage the marked files, or else the selected one.
        run: printf '%s\n' ${self.marked[].File} | git --literal-pathspecs add --pathspec-from-file=-
      unstage:
        key: u
        help: Unstage the marked files, or else the selected one.
        run: printf '%s\n' ${self.marked[].File} | git --literal-pathspecs reset --quiet --pathspec-from-file=-
      commit:
        key: c
        help: Commit what is staged.
        ask: {message: {type: string, lines: 5}}
        run: printf '%s\n' ${ask.message} | git commit --quiet --file=- && git show --no-patch --format='%h %s'
      stash:
        key: t
        help: Put all changes to tracked files aside.
        ask: {message: string}
        run: git stash push --message ${ask.message}
  diff:
    plugin: command
    title: ${files.row.File}
    settings:
      # `git diff` takes no quoted name, so `git config` takes the quotes off.
      run: |
        file=${files.row.File}
        case $file in \"*) file=$(printf '[a]b=%s' "$file" | git config --file - a.b) || exit; esac
        git --literal-pathspecs diff --cached --color --no-ext-diff -- "$file"
        git --literal-pathspecs diff-files --patch --color -- "$file"
        test ${files.row.Unstaged} != '?' || git diff --no-index --color --no-ext-diff -- /dev/null "./$file"
      ok_status: [0, 1]
      wrap: false
      every: 2s
  branches:
    plugin: command
    title: Branches
    settings:
      run: |
        printf 'Branch\tHere\tChanged\tUpstream\n'
        git for-each-ref --sort=-committerdate --sort=-HEAD refs/heads \
          --format='%(refname:lstrip=2)%09%(HEAD)%09%(committerdate:relative)%09%(upstream:short) %(upstream:track)'
      show: table
      key: Branch
      every: 2s
    actions:
      switch:
        key: enter
        when: self.row.Here != "*"
        run: git switch --no-guess -- ${self.row.Branch}
      delete:
        key: D
        when: self.row.Here != "*"
        help: Delete the marked branches, if they are merged.
        confirm: Delete ${self.marked[].Branch}?
        run: git branch --delete -- ${self.marked[].Branch}
  commits:
    plugin: command
    title: Commits on ${branches.row.Branch}
    settings:
      # A subject may hold a tab, so another character divides the cells until those are gone.
      run: |
        printf 'Commit\tSubject\tAuthor\tWhen\n'
        git log -n 500 --no-show-signature --encoding=UTF-8 --format='%h%x1f%s%x1f%an%x1f%cr' \
          refs/heads/${branches.row.Branch} -- | tr '\t\037' ' \t'
      show: table
      key: Commit
      every: 5s
    actions:
      show: {key: enter, go: Commit}
      copy: {key: y, copy: "${self.row.Commit}", help: Copy its hash.}
      branch:
        key: b
        help: Start a branch at ${self.row.Commit}.
        ask: {name: string}
        run: git branch -- ${ask.name} ${self.row.Commit}
  commit:
    plugin: logs
    title: ${commits.row.Subject}
    settings:
      run: git show --color --stat --patch -m --first-parent --encoding=UTF-8 ${commits.row.Commit} --
  stashes:
    plugin: command
    title: Stashes
    settings:
      run: printf 'Stash\tHash\tMessage\n'; git stash list --no-show-signature --format='%gd%x09%H%x09%gs'
      show: table
      columns: {Stash: Stash, Message: Message, Hash: {hidden: true}}
      key: Hash
      every: 2s
    actions:
      apply: {key: a, run: "git stash apply --quiet ${self.row.Hash}", help: Bring its changes back.}
      drop:
        key: D
        confirm: Drop ${self.row.Message}?
        # A new stash renumbers the others.
        run: |
          test "$(git rev-parse ${self.row.Stash})" = ${self.row.Hash} || { echo The stashes have changed >&2; exit 1; }
          git stash drop ${self.row.Stash}
  stash:
    plugin: logs
    title: ${stashes.row.Message}
    settings: {run: "git stash show --color --stat --patch ${stashes.row.Hash}"}
pages:
  - title: Changes
    layout: {grid: [{feature: files, size: 60}, {feature: diff, size: 60}]}
  - title: Branches
    layout: {column: [branches, {feature: commits, weight: 2}]}
  - title: Stashes
    layout: {column: [stashes, {feature: stash, weight: 2}]}
  - {title: Commit, hidden: true, layout: commit}
