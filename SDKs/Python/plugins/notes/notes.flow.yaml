name: Writing notes
config:
  plugin_paths: [..]
  features:
    notes:
      settings: {goal: 4}
steps:
  - see: 0 of 4 words
  - type: Buy some milk
  - see: 3 of 4 words
  - send: {feature: notes, action: append, args: {line: today}}
  - restart
  - state: {notes: {text: "Buy some milk\ntoday"}}
  - press: alt+c
  - see: 0 of 4 words
  - send: {feature: notes, action: append, args: {line: again}}
  - press: ctrl+p
  - type: throw
  - press: enter
  - not_see: again
