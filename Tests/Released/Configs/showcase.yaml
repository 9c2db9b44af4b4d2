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
  load:
    plugin: command
    title: Load average
    settings: {show: sparkline, every: 2s, min: 0, run: "cut -d ' ' -f 1 /proc/loadavg"}
  disks:
    plugin: command
    title: Disks
    settings:
      show: table
      every: 1m
      run: df -Ph / . /tmp /dev /dev/shm | awk -v OFS='\t' '!seen[$6]++ { print $6, $2, $3, $4 }'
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
        - column: [{feature: usage, size: 5}, load, {feature: disks, size: 7}]
  - {title: Weather, layout: weather}
  - {title: Config, layout: source}
