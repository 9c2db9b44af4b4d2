name: A slow or failing run leaves the last output in place
config: {features: {command: {settings: {run: probe, every: 10s}}}}
stubs:
  - capability: process
    answers:
      - {result: {stdout: all is well}}
      - {result: {status: 7, stderr: connection refused}, delay: 25s}
      - {error: {code: timedOut, message: timed out after 30s}}
      - {result: {stdout: back again}}
steps:
  - see: all is well
  - advance: 35s
  - requested: {capability: process, times: 2}
  - see: [all is well, "stale · exit status 7: connection refused"]
  - advance: 5s
  - see: [all is well, stale · timed out after 30s]
  - press: r
  - see: back again
  - not_see: stale
