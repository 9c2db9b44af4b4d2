id: lab
name: Lab
summary: Makes requests and long lists on demand, for tests of the protocol.
api: 1
feature: Lab
capabilities: [http, storage, files, process, location, host]
actions:
  fetch: {help: Get an address., returns: string}
  follow: {help: Note each piece of a file.}
  cancel: {help: Stop fetching and following.}
  sleep: {help: Note that time has passed.}
  exit: {help: Ask to exit.}
  copy: {help: Ask for the clipboard., returns: string}
  tell: {help: Notify.}
  browse: {help: List a folder., returns: string}
  edit: {help: Ask for an editor.}
  tour: {help: Make every kind of request., returns: {type: list, items: string}}
  fill: {help: Make rows.}
  rename: {help: Change a row.}
  move: {help: Move a row.}
  store: {help: "Write each number below a count to one key, in an effect of its own."}
  recall: {help: Read that key., returns: string}
  hang: {help: Never return.}
