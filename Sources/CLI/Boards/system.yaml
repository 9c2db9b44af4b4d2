# This Linux machine and its busiest processes. Save a change, and the running screen follows it.
features:
  usage:
    plugin: command
    title: Usage
    settings:
      run: |
        awk -v cores="$(getconf _NPROCESSORS_ONLN)" '{ printf "Load %d%%\n", 100 * $1 / cores }' /proc/loadavg
        awk '/^MemTotal/ { all = $2 } /^MemAvailable/ { printf "Memory %d%%\n", 100 - 100 * $2 / all }' /proc/meminfo
        df -P . | awk 'NR == 2 && match($0, / [0-9]+% /) { print "Disk" substr($0, RSTART, RLENGTH - 1) }'
      show: gauge
      warn: 75
      critical: 90
      every: 5s
      alert: {after: 3}
  processes:
    plugin: command
    title: Processes
    settings:
      # top's second screen has the use of the moment, where ps has a lifetime's. Your own toprc would move its columns.
      run: |
        HOME=/dev/null XDG_CONFIG_HOME=/dev/null LC_NUMERIC=C top -b -n 2 -d 0.5 -w 512 -o %CPU | awk '
          $1 == "PID" { screens++; state = index($0, " S "); name = index($0, "COMMAND") }
          screens == 2 && NF {
            split(substr($0, state), use)
            printf "%7s %5s %5s %s\n", $1, use[2], use[3], substr($0, name)
          }
          END { exit screens < 2 }'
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
