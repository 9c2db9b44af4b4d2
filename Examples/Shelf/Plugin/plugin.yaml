id: shelf
name: Shelf
version: 1.0.0
summary: Books to read, with a note on each.
api: 1
feature: Shelf
persist: true
capabilities: [storage]
settings:
  title: {type: string, default: Reading list, help: What the list is called.}
actions:
  add: {key: a, help: Add a book.}
