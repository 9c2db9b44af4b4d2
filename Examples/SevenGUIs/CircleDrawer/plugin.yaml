id: circles
name: Circles
version: 1.0.0
summary: Draws circles, with undo and redo.
api: 1
feature: CircleDrawer
actions:
  undo: {key: u, help: Take back the last change.}
  redo: {key: r, help: Make it again.}
