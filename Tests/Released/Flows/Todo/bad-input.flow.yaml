name: Unknown ids, blank titles, control characters and tiny screens do no harm
config: {features: {todo: }}
steps:
  - send: {action: removeSelected}
  - send: {action: editSelected}
  - send: {action: add, args: {title: "\t "}}
  - send: {action: add, args: {title: 1984}}
  - send: {action: toggle, args: {id: 99}}
  - send: {action: rename, args: {id: 99, title: Ghost}}
  - send: {action: remove, args: {id: -1}}
  - state: {todo: {edit: null, items: [{id: 1, title: "1984", completed: false}]}}

  - send: {action: add, args: {title: "\e[2Jstill here"}}
  - see: ["1984", "[2Jstill here"]
  - resize: 1x1
  - type: "Small\n"
  - resize: 80x24
  - see: [Small, 3 items left]
