# Every type of setting, under names and with text that generated code could trip over.
id: awkward-names
name: 'A "name" with \(code) and \'
summary: "Two\nlines */"
feature: Awkward
settings:
  forecast_url: {type: string, default: "\\(exit(1)) \"\n"}
  forecastUrl: {type: int, default: -9223372036854775808}
  class: {type: number, default: 1.5e300, help: "Help\n}"}
  self: {type: bool, default: yes}
  inout: {type: duration, default: 1.5s}
  file: {type: path, default: notes.txt}
  type: {type: enum, values: [none, default, 24h, a-b, a_b, "é", self], default: 24h}
  string: {type: enum, values: [none, some]}
  needed: {type: int, required: true}
  anything: {type: any, default: {a: [1, null, .inf, "x"], b: {}}}
  limits: {type: map, items: duration, default: {slow: 1m}}
  entries:
    type: list
    default: [{in: Oslo, mode: none}]
    items:
      type: object
      fields:
        in: {type: string, required: true}
        mode: {type: enum, values: [none, all]}
        zoom: {type: int, default: 3}
  nothing: {type: object, fields: {}, default: {}}
actions:
  repeat: {key: r}
  set:
