/// What runs when there is no config file. It starts no program, and needs no network until a place is added.
let starter = """
  features:
    counter:
    todo:
    weather:
  pages:
    - title: Home
      layout:
        column: [{feature: counter, size: 7}, todo]
    - {title: Weather, layout: weather}
  """
