# This Linux machine and its busiest processes. Save a change, and the running screen follows it.
features:
  usage:
    plugin: command
    title: Usage
    settings:
      run: |
        awk -v cores="$(nproc)" '{ printf "Load %d%%\n", 100 * $1 / cores }' /proc/loadavg
        awk '/^MemTotal/ { all = $2 } /^MemAvailable/ { printf "Memory %d%%\n", 100 - 100 * $2 / all }' /proc/meminfo
        df -P . | awk 'NR == 2 { print "Disk", $5 }'
      show: gauge
      warn: 75
      critical: 90
      every: 5s
      alert: {after: 3}
  processes:
    plugin: command
    title: Processes
    settings:
      run: ps -eo pid,pcpu,pmem,comm --sort=-pcpu
      show: table
      key: PID
      every: 3s
    actions:
      stop:
        key: K
        run: kill ${processes.row.PID}
        confirm: Stop ${processes.row.COMMAND} (${processes.row.PID})?
      copy: {key: y, copy: "${processes.row.PID}", help: Copy the process's id.}
  process:
    plugin: command
    title: ${processes.row.COMMAND}
    settings:
      run: |
        ps -ww -o args= -p ${processes.row.PID} && echo &&
          grep -E '^(State|PPid|Threads|VmRSS)' /proc/${processes.row.PID}/status
      every: 3s
pages:
  - title: System
    focus: processes
    layout:
      column: [{feature: usage, size: 5}, {row: [processes, process]}]
