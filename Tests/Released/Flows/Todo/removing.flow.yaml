name: Removing items, with the mouse and with keys
config: {features: {todo: }}
steps:
  - type: "Milk\nEggs\nBread\nJam\n"
  - not_see: {regex: Milk.*Remove}
  - hover: Milk
  - see: {regex: Milk.*Remove}
  - not_see: {regex: Jam.*Remove}
  - hover: Eggs
  - not_see: {regex: Milk.*Remove}
  - click: Remove
  - state: {todo: {items: [{title: Milk}, {title: Bread}, {title: Jam}]}}

  # The selection goes to the item that takes the row, or else to the last.
  - click: Bread
  - press: d
  - see: "▌ [ ] Jam"
  - press: delete
  - see: "▌ [ ] Milk"
  - press: d
  - not_see: left
  - type: "Tea\n"
  - state: {todo: {items: [{id: 5, title: Tea}]}}
