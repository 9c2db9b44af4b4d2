name: Completing items, one by one and all at once
config: {features: {todo: }}
steps:
  - type: "Milk\nEggs\n"
  - not_see: [Clear completed, {text: Eggs, style: strikethrough}]
  - press: [tab, space]
  - see: [1 item left, Clear completed, "[ ] Mark all", {text: Eggs, style: [strikethrough, dim]}]
  - not_see: {text: Milk, style: strikethrough}

  # "Mark all" follows the items, and gives them all its own state.
  - click: "[ ] Milk"
  - see: [0 items left, "[✓] Mark all"]
  - tap: Mark all
  - state: {todo: {items: [{completed: false}, {completed: false}]}}
  - tap: Mark all
  - state: {todo: {items: [{completed: true}, {completed: true}]}}

  - tap: Clear completed
  - state: {todo: {items: []}}
  - not_see: left
  - type: "Bread\nJam\n"
  - see: "[ ] Mark all"

  - press: [tab, a, space, c]
  - state: {todo: {items: [{title: Jam, completed: false}]}}
  - not_see: Clear completed
