# Docker's containers and their logs. Save a change, and the running screen follows it.
features:
  containers:
    plugin: command
    title: Containers
    settings:
      # The fields are named, as asking for all makes Docker measure each container's disk.
      run: >-
        docker ps --all --format
        '{"Names":{{json .Names}},"State":{{json .State}},"Status":{{json .Status}},"Image":{{json .Image}}}'
      format: jsonl
      columns: {Name: .Names, State: .State, Status: .Status, Image: .Image}
      show: table
      key: Name
      colors: {^running$: success, '^(exited|dead)$|\(unhealthy\)': error, "^(restarting|paused)$": warning}
      every: 3s
    actions:
      restart:
        key: R
        run: docker restart ${containers.row.Name}
        confirm: Restart ${containers.row.Name}?
      stop:
        key: K
        run: docker stop ${containers.row.Name}
        confirm: Stop ${containers.row.Name}?
      shell: {key: x, exec: [docker, exec, -it, "${containers.row.Name}", sh]}
  log:
    plugin: logs
    title: ${containers.row.Name}
    settings:
      run: docker logs --follow --tail 500 ${containers.row.Name}
      follow: true
      reconnect: true
      colors: {"(?i)error|fatal": error, "(?i)warn": warning}
pages:
  - title: Docker
    layout:
      column: [containers, {feature: log, weight: 2}]
