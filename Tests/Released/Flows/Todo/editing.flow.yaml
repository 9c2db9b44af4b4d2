name: Editing an item
config: {features: {todo: }}
steps:
  - type: "Milk\nEggs\nBread\n"

  # A double click opens a focused field that holds the title, in place of the row's controls.
  - click: {text: Milk, count: 2}
  - see: {regex: '▌ Milk$'}
  - not_see: Remove
  - type: "shake  \n"
  - see: "[ ] Milkshake"
  - state: {todo: {edit: null, items: [{title: Milkshake}, {}, {}]}}

  # Escape discards.
  - press: [down, e]
  - type: " and ham"
  - see: Eggs and ham
  - press: esc
  - not_see: ham

  # Leaving the field saves.
  - press: enter
  - type: " and spam "
  - click: What needs to be done?
  - state: {todo: {edit: null, items: [{}, {title: Eggs and spam}, {}]}}

  # A blank title removes the item.
  - click: {text: Bread, count: 2}
  - press: {key: backspace, times: 5}
  - type: " \n"
  - state: {todo: {items: [{title: Milkshake}, {title: Eggs and spam}]}}
