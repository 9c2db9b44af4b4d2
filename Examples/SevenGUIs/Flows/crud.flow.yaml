name: Creating, filtering, updating and deleting
config: ../config.yaml
steps:
  - page: CRUD
  - snapshot: start

  # With no selection, Tab passes over Update and Delete, and comes round to the filter.
  - tap: {id: name}
  - type: "Ada\tMoss\t\n"
  - press: tab
    only: terminal
  - tap: {id: filter}
    only: web
  - type: m
  - see: {regex: 'Mustermann, Max.*\n.*Moss, Ada'}
  - not_see: [Emil, Tisch]

  - click: Mustermann, Max
  - tap: {id: name}
  - press: end
  - type: ine
  - tap: Update
  - see: Mustermann, Maxine
  - tap: Delete
  - not_see: Mustermann, Maxine

  # An entry that the filter hides is no longer selected.
  - click: Moss, Ada
  - tap: {id: filter}
  - type: x
  - click: Delete
  - restart
  - state: {crud: {directory: {people: [{surname: Emil}, {surname: Tisch}, {surname: Moss}]}}}
