plugin_paths: [plugins]
features:
  notes:
  counter:
  greeting:
    plugin: command
    title: ${TEAM:-Our} greeting
    settings: {run: echo trusted, every: 1h, directory: plugins}
  log:
    plugin: logs
    settings: {run: [echo, logged]}
pages:
  - {title: Home, layout: {column: [counter, greeting, log]}}
  - {title: Notes, layout: notes}
