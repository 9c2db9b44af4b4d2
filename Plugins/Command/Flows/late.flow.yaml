name: Output is marked while a run takes far longer than the interval
config: {features: {command: {settings: {run: probe, every: 1s}}}}
stubs:
  - capability: process
    answers: [{result: {stdout: old}}, {result: {stdout: new}, delay: 9500ms}, {result: {stdout: new}}]
steps:
  - advance: 2s
  - not_see: late
  - advance: 4s
  - see: [{text: old, style: [dim]}, "late · still running, 5 runs skipped"]
  - advance: 5s
  - see: new
  - not_see: late
