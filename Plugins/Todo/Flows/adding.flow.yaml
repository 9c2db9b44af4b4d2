name: Adding items
config: {features: {todo: }}
size: 60x10
steps:
  # With nothing to do there is only the entry field, at the top, and it has the focus.
  - see: {regex: '\A What needs to be done\?$'}
    only: terminal
  - not_see: [left, Mark all, Completed, ─]
  - type: "   \n"
  - state: {todo: {items: []}}
  - not_see: left

  - type: "  Buy milk \n"
  - state: {todo: {draft: "", items: [{title: Buy milk, completed: false}]}}
  - see: [1 item left, What needs to be done?]

  # Letters that are keys elsewhere are text here, and so is a pasted line break.
  - type: "quench facade\n"
  - paste: "茶 and\ncake"
  - state: {todo: {items: [{}, {title: quench facade}]}}
  - press: enter
  - see: [3 items left, {text: "3", style: bold}]
  - not_see: {text: items left, style: bold}
  - snapshot: three

  # Keys that edit text do not reach the list, even where there is no text to edit.
  - press: [delete, backspace]
  - see: 3 items left
