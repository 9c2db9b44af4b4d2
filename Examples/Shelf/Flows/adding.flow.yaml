name: A book is added, and keeps its note
steps:
  - press: a
  - type: Dune
  - press: [enter, enter]
  - see: Dune
  - send: {feature: shelf, action: opened, args: {id: 1}}
  - type: Spice
  - press: esc
  - restart: true
  - send: {feature: shelf, action: opened, args: {id: 1}}
  - see: Spice
