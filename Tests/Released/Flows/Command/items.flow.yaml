name: A stub written as a stream also answers a run that is waited for
config:
  features:
    talker: {plugin: command, settings: {run: talk}}
    mute: {plugin: command, settings: {run: "true"}}
stubs:
  - {capability: process, match: {command: talk}, items: [{stdout: "one "}, {stdout: two}, {status: 0}]}
  - {capability: process, match: {}, items: []}
steps:
  - see: one two
  - state: {talker: {output: one two}, mute: {output: ""}}
