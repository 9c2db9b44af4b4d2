name: Thresholds colour a reading and mark it, and low can be bad
size: 80x12
config:
  features:
    disks: {plugin: command, settings: {run: disks, show: gauge, warn: 75, critical: 90}}
    battery: {plugin: command, settings: {run: battery, show: sparkline, warn: 30, critical: 10, unit: "%", every: 1s, window: 2s}}
    ping: {plugin: command, settings: {run: ping, show: status, every: 1s}}
    diff: {plugin: command, settings: {run: diff, ok_status: [0, 1], wrap: false, colors: {'^\+': success}}}
  pages: [{title: Home, layout: {column: [{row: [disks, battery]}, {row: [ping, diff]}]}}]
stubs:
  - {capability: process, match: {command: disks}, result: {stdout: "root 42%\nhome 75%\nvar 93%"}}
  - capability: process
    match: {command: battery}
    answers: [{result: {stdout: "50"}}, {result: {stdout: "40"}}, {result: {stdout: "25"}}, {result: {stdout: "9"}}]
  - capability: process
    match: {command: ping}
    answers: [{result: {stdout: pong}}, {result: {status: 2, stderr: no route}}]
  - capability: process
    match: {command: diff}
    result: {status: 1, stdout: "-old\n+new, and much too long for a pane of this width"}
steps:
  - see: [{text: "75% !", color: warning}, {text: "93% !!", color: error}, {text: UP, color: success}]
  - see: [{text: +new, color: success}, {text: -old, color: text}]
  - see: {regex: '\+new.*…'}
    only: terminal
  - not_see: ["42% !", "50% !", exit status]
  - advance: 2s
  - see: [{text: "25% !", color: warning}, {text: DOWN, color: error}, "exit status 2: no route"]
  - advance: 1s
  - see: {text: "9% !!", color: error}
  - state: {battery: {history: [40, 25, 9]}}
