name: Each press adds one
config: ../config.yaml
steps:
  - see: "Value: 0"
  - click: "[ Count ]"
  - see: "Value: 1"
  - press: [enter, "+"]
  - see: "Value: 3"
