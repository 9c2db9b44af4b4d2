name: Items outlast a restart, and an unfinished edit does not
config: {features: {todo: }}
steps:
  - type: "Milk\nEggs\n"
  - press: [tab, space, up, e]
  - type: shake
  - restart
  - state:
      todo:
        edit: null
        items:
          - {id: 1, title: Milk, completed: false}
          - {id: 2, title: Eggs, completed: true}
  - not_see: shake
  - type: "Bread\n"
  - state: {todo: {items: [{id: 1}, {id: 2}, {id: 3, title: Bread}]}}
