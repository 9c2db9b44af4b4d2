name: Rows with their own dates are a chart, polls are a trend, and a record wraps
size: 76x22
config:
  features:
    history:
      plugin: command
      settings:
        run: history
        format: csv
        show: chart
        time: day
        label: route
        value: p99
        warn: 1s
    queue:
      plugin: command
      settings: {run: queue, format: json, show: stat, critical: 100, every: 10s}
    build:
      plugin: command
      settings: {run: build, format: json, show: record}
  pages:
    - title: Views
      layout: {column: [history, {row: [queue, build], size: 8}]}
stubs:
  - capability: process
    match: {command: history}
    result:
      stdout: |
        day,route,p99
        2024-03-04,/pay,1.4s
        2024-02-28,/pay,350ms
        2024-02-29,/pay,420ms
        2024-03-01,/pay,900ms
        2024-03-02,/pay,610ms
        2024-03-03,/pay,700ms
  - capability: process
    match: {command: queue}
    answers:
      - result: {stdout: '{"waiting": 12, "failed": 0}'}
      - result: {stdout: '{"waiting": 60, "failed": 3}'}
      - result: {stdout: '{"waiting": 140, "failed": 1}'}
  - capability: process
    match: {command: build}
    result: {stdout: '{"commit": "4f1c9aa", "subject": "Retry a payment once when the bank is slow", "passed": true}'}
steps:
  - advance: 20s
  - see: [/pay 1.4s !, {regex: '\d00 ms'}, Feb 29, waiting 140 !!, failed 1, Retry a payment once when the bank is slow]
  - snapshot: views
