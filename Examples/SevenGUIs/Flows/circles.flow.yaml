name: Drawing, adjusting, undoing and redoing
config: ../config.yaml
size: 80x20
steps:
  - page: Circles
  - click: {x: 12, y: 8}
  - click: {x: 20, y: 8}
  - state: {circles: {history: {current: [{center: {x: 10, y: 5}, diameter: 12}, {center: {x: 18, y: 5}}]}}}

  # Where they overlap, the nearer centre wins. A click in a circle adds none.
  - hover: {x: 15, y: 8}
  - snapshot: left
  - click: {x: 17, y: 8}
  - snapshot: right
  - hover: {x: 60, y: 8}
  - not_see: ░

  # A menu needs a circle, and a click beside it only closes it.
  - click: {x: 60, y: 8, button: right}
  - not_see: Adjust diameter
  - click: {x: 12, y: 8, button: right}
  - see: Adjust diameter…
  - click: {x: 60, y: 14}
  - not_see: Adjust diameter

  # The slider applies at once, and all of its moves are one step.
  - click: {x: 12, y: 8, button: right}
  - click: Adjust diameter…
  - press: {key: right, times: 6}
  - snapshot: adjusting
  - press: esc
  - state: {circles: {history: {current: [{diameter: 18}, {diameter: 12}]}}}
  - tap: Undo
  - state: {circles: {history: {current: [{diameter: 12}, {diameter: 12}]}}}
  - tap: Redo
  - state: {circles: {history: {current: [{diameter: 18}, {diameter: 12}]}}}

  # A new change ends what could be redone.
  - press: [u, u]
  - click: {x: 62, y: 8}
  - press: r
  - state: {circles: {history: {current: [{center: {x: 10}}, {center: {x: 60}}], future: []}}}
