name: Showing all, active or completed items
config: {features: {todo: }}
steps:
  - type: "Milk\nEggs\nBread\n"
  - press: [tab, space]
  - see: [● All, Milk, Eggs, Bread]
  - tap: Active
  - see: [● Active, Milk, Eggs]
  - not_see: Bread

  # An item that stops matching goes at once.
  - click: "[ ] Milk"
  - not_see: Milk
  - press: f
  - see: [● Completed, Milk, Bread, 1 item left]
  - not_see: Eggs

  - restart
  - see: ● Completed
  - not_see: Eggs
  - send: {action: show, args: {filter: all}}
  - see: Eggs
