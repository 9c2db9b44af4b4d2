# How `command` and `http` divide an answer into records. MonitorOptions holds the values.
header: {type: any, default: true, help: "Whether a line of a table names its columns, or that line's number."}
format: {type: enum, values: [text, json, jsonl, csv, tsv], default: text, help: How the answer is read.}
rows: {type: string, help: "The path of the records in JSON, as in .data.result[]."}
separator: {type: string, help: "What divides the values of CSV. Without this, it is found."}
encoding: {type: string, help: "That of the answer, as in windows-1252. Without this, UTF-8 or what a byte order mark says."}
points: {type: string, help: "In place of time: the path of a record's [time, value] pairs."}
