version: 1
backend: headless
x-pace: &pace {step: 0x5, interval: 1m30s}
theme: ember
themes:
  ember: {base: dark, accent: "#ff8800", border: 240, background: default, error: magenta}
mouse: off
location: {latitude: 52.52, longitude: 13.41}
plugin_paths: [../Plugins]
keys: {quit: [x, ctrl+q], help: f2, palette: ctrl+k, suspend: [], next_page: alt+right, next_pane: ctrl+w}
features:
  counter:
    title: ${TEAM:-Our} count $${kept}
    settings: {<<: *pace, start: "${START:-12}"}
    keys: {increment: ["+", k], reset: []}
  errands: {plugin: todo, title: 1.10, persist: no}
  unused: {plugin: counter, enabled: false}
  notes: {settings: {goal: 4}}
  weather:
    enabled: false
    settings:
      units: Imperial
      every: 5 minutes
      places: [{name: Oslo, latitude: 59.9, longitude: 10.7}]
  table:
    plugin: command
    settings:
      run: printf '%s\t%s\n' NAME SIZE "${ROW:-alpha}" 10 '${a.b}' 2
      show: table
      timeout: 1h
  gauge:
    plugin: command
    settings: {run: [printf, 'Disk 42%%\n'], show: gauge, min: 0, max: 100, every: 1d}
  log:
    plugin: logs
    settings: {path: app.txt, max_lines: 100}
pages:
  - title: Home
    layout:
      row:
        - column: [{feature: counter, size: 7}, errands, unused]
        - column: [{feature: gauge, size: 3}, table, notes, log]
          weight: 1.5
  - {title: Log, layout: log}
