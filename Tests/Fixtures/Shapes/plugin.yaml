id: shapes
name: Shapes
summary: "Types and names that are awkward in Kotlin: */ $x \"y\" /*"
api: 1
feature: Shapes
settings:
  object: {type: string, default: plain}
  pace: {type: duration, default: 2s}
  mode: {type: enum, values: [fast-ish, "in", 2d], default: "in"}
  corners:
    type: list
    default: []
    items: {type: object, fields: {x: {type: int, required: true}, y: {type: int, default: 7}}}
actions:
  replace: {help: Take a whole state.}
  when: {help: Reply with what it is given., returns: string}
  close: {help: Clash with a method that every view model has., returns: int}
  settings: {help: Reply with the settings., returns: string}
