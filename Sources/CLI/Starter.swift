/// What runs when there is no config file.
let starter = """
  features:
    counter:
    todo:
  pages:
    - title: Home
      layout: {row: [counter, {feature: todo, weight: 2}]}
  """
