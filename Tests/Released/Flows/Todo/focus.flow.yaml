name: Escape leaves the entry field for the list
config: {features: {todo: }}
steps:
  # With no list there is nowhere to go.
  - press: esc
  - type: "Milk\nEggs\nBread\nTe"
  - press: [esc, d]
  - state: {todo: {draft: Te, items: [{title: Milk}, {title: Eggs}]}}

  - press: shift+tab
  - type: "a\n"
  - press: [esc, d]
  - state: {todo: {draft: "", items: [{title: Milk}, {title: Eggs}]}}

  # The button follows the keys, though the pointer rests on another row.
  - hover: Eggs
  - press: up
  - see: {regex: Milk.*Remove}
  - not_see: {regex: Eggs.*Remove}
