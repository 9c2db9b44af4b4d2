name: A command that asks is told the size of its pane
size: 50x11
config: {features: {command: {settings: {run: top, pane_size: true}}}}
stubs:
  - {capability: process, match: {environment: {COLUMNS: "47", LINES: "10"}}, result: {stdout: fits 47}}
  - {capability: process, match: {environment: {COLUMNS: "27", LINES: "5"}}, result: {stdout: fits 27}}
  - {capability: process, match: {environment: {COLUMNS: "80", LINES: "24"}}, result: {stdout: assumed}}
  - {capability: process, result: {stdout: fits the page}}
steps:
  - see: fits 47
    only: terminal
  - see: fits the page
    only: web
  - resize: 40x8
  - resize: 30x6
  - advance: 200ms
  - see: fits 27
    only: terminal
  - requested: {capability: process, times: 3}
    only: terminal
