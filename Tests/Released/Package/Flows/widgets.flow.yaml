name: Every widget
config: {features: {planner: }}
size: 60x20
steps:
  - tap: Controls
  - press: tab
  - type: Grace
  - press: enter
  - see: "Event: submitted"
  - press: tab
  - see: "Event: focused"
  - press: [tab, esc]
  - see: "Event: cancelled"
  - press: [tab, right, tab, right, tab, enter, tab, down, down, enter]
  - see: "Event: row 3"
  - click: {text: "Event:", count: 2}
  - scroll: {text: job-1, rows: 3}
  - snapshot: controls
  - tap: Display
  - see: {text: Line 2, style: [strikethrough]}
  - snapshot: display
  - resize: 30x16
  - snapshot: narrow
