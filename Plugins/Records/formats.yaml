# How `command` and `http` divide an answer into records. MonitorOptions holds the values.
header: {type: any, default: true, help: "Whether a line of a table names its columns, or the number of that line."}
format: {type: enum, values: [text, json, jsonl, csv, tsv], default: text, help: How the output is read.}
rows: {type: string, help: "The path of the records in JSON, as in .data.result[]. Without this, the whole document."}
separator: {type: string, help: "The character that divides the values of CSV, or tab. Without this, it is detected."}
encoding: {type: string, help: "The text's encoding, such as windows-1252. Without this, a byte order mark decides, or else it is UTF-8."}
points: {type: string, help: "In place of time: the path of a record's [time, value] pairs."}
