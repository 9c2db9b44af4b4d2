name: A new item never takes the id of a saved one
config: {features: {todo: }}
saved:
  todo:
    state: {items: [{id: 1, title: Milk, completed: false}, {id: 7, title: Eggs, completed: false}]}
steps:
  - type: "Bread\n"
  - state: {todo: {items: [{id: 1}, {id: 7}, {id: 8, title: Bread}]}}
