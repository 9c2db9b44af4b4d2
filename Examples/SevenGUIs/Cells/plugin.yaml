id: cells
name: Cells
version: 1.0.0
summary: A spreadsheet.
api: 1
feature: Cells
persist: true
actions:
  set: {help: Give a cell a formula.}
