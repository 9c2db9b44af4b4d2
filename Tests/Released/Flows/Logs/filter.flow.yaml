name: Moving through a file and filtering it
size: 60x12
config: {features: {logs: {settings: {path: app.log}}}}
stubs:
  - capability: files
    items:
      - data: "INFO started\n\e[31mERROR\e[0m disk full\nINFO retr"
      - data: "ying\r\nERROR gave up\n"
steps:
  - see: [ERROR disk full, INFO retrying, 1/4]
  - press: G
  - see: 4/4
  - press: [g, /]
  - type: error
  - see: 1/2 of 4
  - not_see: INFO
  - press: [enter, down]
  - snapshot: filtered
  - press: "y"
  - see: Copied
  - advance: 2s
  - press: esc
  - see: [INFO started, 4/4]
  - send: {feature: logs, action: filter, args: {text: Error}}
  - see: No line holds “Error”
