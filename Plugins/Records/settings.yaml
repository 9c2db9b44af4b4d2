# The settings that `command`, `http` and `sql` share. MonitorOptions holds their values.
show: {type: enum, values: [text, table, gauge, sparkline, status, bars, chart, stat, record], default: text, help: How to show the output.}
min: {type: number, help: "The low end of the scale. For a gauge, 0 by default."}
max: {type: number, help: "The high end of the scale. For a gauge, 100 by default."}
decimal: {type: enum, values: [".", ","], help: "The decimal mark, for numbers such as 1.500 that can be read in two ways."}
dates: {type: enum, values: [day_first, month_first], help: "How 1/5/2024 is read, where the dates leave that open."}
columns: {type: map, ordered: true, help: "The columns to show: each title with its path, or with {path, type, unit, decimals, width, hidden}."}
label: {type: string, help: "The path or column that names a reading. Without this, key, name or the first column of words."}
value: {type: string, help: "The path or column that holds a reading. Without this, the one column of percentages or the first of numbers."}
key: {type: any, help: "The column that identifies a row, or a list of columns. Without this, the whole row does."}
time: {type: string, help: "For a chart of data that has its own times: the path or column of a record's time."}
unit: {type: string, help: "The unit of the readings. With bytes or seconds, each is scaled, as in 1.2 GiB."}
decimals: {type: int, min: 0, max: 15, help: How many decimals a reading has.}
window: {type: duration, min: 1s, help: "How much time a chart or a sparkline keeps. Without this, 500 polls."}
wrap: {type: bool, default: true, help: Whether long lines of text wrap.}
warn: {type: any, help: "The reading at which to warn, as in 75, 800Mi or 750ms."}
critical: {type: any, help: "The reading that is critical. If it is below warn, low is bad."}
colors: {type: map, items: string, ordered: true, help: "Regular expressions, each with the colour of a line or cell that has it."}
alert:
  type: object
  help: "A notice and the bell, for each record that has been down or critical for a while."
  fields:
    after: {type: int, default: 1, min: 1, help: How many bad polls in a row raise the alert.}
    run: {type: command, help: A command to run when the alert is raised.}
    recovered: {type: command, help: A command to run when an alert ends.}
