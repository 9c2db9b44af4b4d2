id: todo
name: Todo
version: 1.0.0
summary: A list of things to do.
api: 1
feature: Todo
persist: true
actions:
  editSelected: {key: e, help: Edit the selected item.}
  removeSelected: {key: [d, delete], help: Remove the selected item.}
  nextFilter: {key: f, help: "Show all, active or completed items."}
  toggleAll: {key: a, help: "Complete every item, or reopen them all."}
  clearCompleted: {key: c, help: Remove the completed items.}
  add: {help: Add an item.}
  toggle: {help: Complete or reopen an item.}
  rename: {help: Give an item another title. A blank one removes it.}
  remove: {help: Remove an item.}
  show: {help: Choose which items are shown.}
