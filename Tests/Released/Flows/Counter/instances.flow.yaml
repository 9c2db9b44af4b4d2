name: Two counters keep their own counts, steps and keys
config:
  features:
    ones: {plugin: counter, title: Ones}
    tens: {plugin: counter, title: Tens, settings: {step: 10}, keys: {increment: k}}
steps:
  - press: {key: "+", times: 3}
  - page: Tens
  - press: ["+", k]
  - state: {ones: {count: 3}, tens: {count: 10}}
  - send: {feature: ones, action: fullName, args: {first: Ada, last: Lovelace}, reply: Ada Lovelace}
