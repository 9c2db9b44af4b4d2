inputs:
  host: {type: string, required: true, help: A name that ssh knows.}
  warn: {type: int, default: 80}
features:
  disks:
    plugin: command
    title: ${inputs.host}
    settings:
      run: ssh -- ${inputs.host} df -P
      show: table
      columns: {Mount: Mounted on, Used: Capacity}
      key: Mount
      warn: ${inputs.warn}
      every: 1m
  chosen:
    plugin: markdown
    title: ${disks.row.Mount}
    settings: {text: "${disks.row.Used} of it is used."}
layout:
  column: [disks, {feature: chosen, size: 3}]
