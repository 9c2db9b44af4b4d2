name: No reading vanishes, and none is cut into another
size: 24x8
config:
  features:
    gauges: {plugin: command, title: G, settings: {run: gauges, show: gauge}}
    small: {plugin: command, title: S, settings: {run: small, show: sparkline}}
    long: {plugin: command, title: L, settings: {run: long, show: sparkline}}
stubs:
  - {capability: process, match: {command: gauges}, result: {stdout: "a 5\nb NaN"}}
  - {capability: process, match: {command: small}, result: {stdout: 0.010058 0.081745 0.054321}}
  - capability: process
    match: {command: long}
    result: {stdout: 900 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2}
steps:
  - see: b NaN
  - page: S
  - see: "0.054321"
  - not_see: "0.01"
    only: terminal
  - page: L
  - see: 1 to 900
  - not_see: █
