name: Measuring slowly, on a timer
config:
  plugin_paths: [..]
  features: {usage: }
stubs:
  - capability: process
    answers:
      - {delay: 20s, result: {stdout: "1.5G\t.\n"}}
      - result: {stdout: "2.0G\t.\n"}
      - error: du is gone
  - {capability: host, operation: run, result: 0}
steps:
  - see: Measuring
  - advance: 20s
  - see: {text: 1.5G, style: bold}
  - advance: 40s
  - see: 2.0G
  - press: s
  - requested: {capability: host, match: {command: [sh]}}
  - see: Unknown
