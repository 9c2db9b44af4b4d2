features:
  commits:
    plugin: command
    title: Commits
    settings: {run: git log --oneline --color -20, every: 30s}
  disk:
    plugin: command
    title: Disk
    settings:
      run: df -P . | awk 'NR == 2 { print $5 }'
      show: gauge
      every: 1m
  server:
    plugin: logs
    settings: {path: server.log, follow: true}
  todo:
pages:
  - title: Work
    layout:
      row:
        - column: [{feature: disk, size: 3}, commits, todo]
        - {feature: server, weight: 2}
