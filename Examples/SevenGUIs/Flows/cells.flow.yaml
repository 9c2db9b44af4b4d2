name: Formulas follow the cells that they read
config: ../config.yaml
size: 80x12
steps:
  - page: Cells
  - click: {x: 8, y: 3, count: 2}
  - type: "2\n"
  - press: [down, enter]
  - type: "3\n"
  - click: {x: 20, y: 3, count: 2}
  - type: "=sum(A0:A1)\n"
  - see: [{regex: '0  2 +5 '}, "B0  =sum(A0:A1)"]

  # Leaving a cell finishes the edit, and Escape drops it.
  - press: [left, enter]
  - type: "0"
  - press: [down, enter]
  - type: "99"
  - press: esc
  - see: {regex: '0  20 +23 '}

  # A cycle is shown, and mends when it is broken.
  - send: {feature: cells, action: set, args: {cell: A1, formula: =B0}}
  - see: {regex: '0  20 +#CYCLE.*\n.*1  #CYCLE'}
  - send: {feature: cells, action: set, args: {cell: A1, formula: "1.5"}}
  - restart
  - page: Cells
  - see: {regex: '0  20 +21\.5 '}

  # The row numbers stay in view all the way to Z99.
  - press: end
  - press: {key: right, times: 30}
  - press: enter
  - type: "=B0\n"
  - snapshot: corner
