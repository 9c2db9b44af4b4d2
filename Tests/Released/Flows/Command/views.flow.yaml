name: Output as text, a table, gauges and a sparkline
size: 80x16
config:
  features:
    build: {plugin: command, title: Build, settings: {run: make}}
    pods: {plugin: command, title: Pods, settings: {run: pods, show: table}}
    disks: {plugin: command, title: Disks, settings: {run: disks, show: gauge}}
    load: {plugin: command, title: Load, settings: {run: load, show: sparkline, every: 1s}}
  pages:
    - {title: Home, layout: {column: [{row: [build, pods]}, {row: [disks, load]}]}}
stubs:
  - {capability: process, match: {command: make}, result: {stdout: "10%\r50%\r100%\n\e[32mBuilt\e[0m\n"}}
  - capability: process
    match: {command: pods}
    result: {stdout: "NAME   READY  RESTARTS\nweb-1  1/1    4 (2m ago)\ndb\t0/1\t0\n"}
  - {capability: process, match: {command: disks}, result: {stdout: "root 42%\nbackup 3/4\n"}}
  - capability: process
    match: {command: load}
    answers: [{result: {stdout: "1"}}, {result: {stdout: "4"}}, {result: {stdout: "2.5"}}]
steps:
  - advance: 2s
  - state: {load: {history: [1, 4, 2.5]}}
  - snapshot: views
