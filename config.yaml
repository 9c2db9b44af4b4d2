features:
  counter:
    settings: {start: 0, step: 1, interval: 500ms}
  todo:

pages:
  - title: Home
    layout: {row: [counter, {feature: todo, weight: 2}]}
