plugin_paths: [../Plugins]
features:
  counter: {settings: {step: 2}}
  todo: {title: Errands}
  notes:
pages:
  - title: Home
    layout: {row: [{feature: counter, size: 30}, {column: [todo, notes], weight: 2}]}
