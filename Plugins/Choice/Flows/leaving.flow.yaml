name: When the value leaves the options, no other takes its place
size: 60x6
config:
  features:
    choice:
      settings: {run: stages}
      actions: {wipe: {key: w, run: [wipe, "${choice.value}"]}}
stubs:
  - capability: process
    match: {command: stages}
    answers:
      - {result: {stdout: "staging\nprod\n"}}
      - {delay: 1s, result: {stdout: "prod\n"}}
      - {delay: 1s, result: {stdout: "prod\nstaging\n"}}
steps:
  - state: {choice: {value: staging}}
  - press: [r, r]
  - advance: 1s
  - state: {choice: {value: null}}
  - see: “staging” is not among the options
  - press: w
  - see: nothing was done
  - advance: 1s
  - state: {choice: {value: staging}}
  - requested: {capability: process, times: 3}
