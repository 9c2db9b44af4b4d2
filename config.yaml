# What `make run` opens. Save a change, and the running screen follows it. See docs/configuration.md.

features:
  counter:
    settings: {start: 0, step: 1, interval: 500ms}
  todo:
  usage:
    plugin: command
    title: This machine
    settings:
      show: gauge
      every: 5s
      run: |
        awk -v cores="$(nproc)" '{ printf "Load %d%%\n", 100 * $1 / cores }' /proc/loadavg
        awk '/^MemTotal/ { all = $2 } /^MemAvailable/ { printf "Memory %d%%\n", 100 - 100 * $2 / all }' /proc/meminfo
        df -P . | awk 'NR == 2 { print "Disk", $5 }'
  processes:
    plugin: command
    title: Processes
    settings: {run: "ps -eo pid,pcpu,comm --sort=-pcpu", show: table, key: PID, every: 3s}
    actions:
      copy: {key: y, copy: "${processes.row.PID}", help: Copy the process's id.}
  process:  # Follows the cursor of the table above.
    plugin: command
    title: ${processes.row.COMMAND}
    settings:
      run: grep -E '^(State|PPid|Threads|VmRSS)' /proc/${processes.row.PID}/status
      every: 3s
  weather:  # Asks nothing of the network until you add a place.
  source:
    plugin: logs
    title: config.yaml
    settings: {path: config.yaml}

pages:
  - title: Home
    layout:
      row:
        - column: [{feature: counter, size: 7}, todo]
        - column: [{feature: usage, size: 5}, processes, {feature: process, size: 6}]
  - {title: Weather, layout: weather}
  - {title: Config, layout: source}
