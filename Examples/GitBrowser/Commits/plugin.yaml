id: commits
name: Commits
version: 1.0.0
summary: Lists a repository's commits, and publishes the selected one.
api: 1
feature: Commits
capabilities: [process, host]
settings:
  repository: {type: path, default: ., help: A folder in the repository.}
  revision: {type: string, default: HEAD, help: "Where the log starts, or a range."}
  limit: {type: int, default: 1000, min: 1, max: 1000000, help: The most commits to list.}
actions:
  search: {key: /, help: Search the messages.}
  checkOut: {key: c, help: Check out the selected commit.}
  editNote: {key: e, help: Edit its note in $EDITOR.}
  refresh: {key: r, help: Read the log again.}
  choose: {help: Print the selected commit's hash and exit.}
