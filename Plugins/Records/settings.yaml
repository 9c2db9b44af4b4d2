# The settings that `command` and `http` share. MonitorOptions holds their values.
show: {type: enum, values: [text, table, gauge, sparkline, status, bars, chart], default: text, help: What to make of the output.}
header: {type: bool, default: true, help: Whether the first line of a table names its columns.}
min: {type: number, help: "The low end of the scale. For a gauge, 0 by default."}
max: {type: number, help: "The high end of the scale. For a gauge, 100 by default."}
format: {type: enum, values: [text, json, jsonl, csv, tsv], default: text, help: How the answer is read.}
rows: {type: string, help: "The path of the records in JSON, as in .data.result[]."}
columns: {type: map, items: string, ordered: true, help: "Each title, with its path or column. Without this, every field."}
label: {type: string, help: The path or column that names a reading.}
value: {type: string, help: The path or column that holds a reading.}
key: {type: string, help: "The column that identifies a row. Without this, the whole row does."}
unit: {type: string, help: What is written after a reading.}
decimals: {type: int, min: 0, max: 15, help: How many decimals a reading has.}
window: {type: duration, min: 1s, help: How much time a chart or a sparkline keeps.}
wrap: {type: bool, default: true, help: Whether long lines of text wrap.}
warn: {type: number, help: The reading at which to warn.}
critical: {type: number, help: "The reading that is critical. If it is below warn, low is bad."}
colors: {type: map, items: string, ordered: true, help: "Regular expressions, each with the colour of a line or cell that has it."}
alert:
  type: object
  help: "A notice and the bell, once it has failed or been critical for a while."
  fields:
    after: {type: int, default: 1, min: 1, help: How many times running.}
    run: {type: command, help: "A command to run too. FACET_ALERT holds what is wrong."}
