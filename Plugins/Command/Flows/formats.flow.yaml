name: CSV, TSV, JSON and JSON lines, and what is said when they are not
size: 100x24
config:
  features:
    csv:
      plugin: command
      settings: {run: csv, format: csv, columns: {Cost: price, Item: .name}, key: Item, value: Cost, unit: €, decimals: 2, warn: 2}
    tsv: {plugin: command, settings: {run: tsv, format: tsv, show: bars}}
    lines: {plugin: command, settings: {run: lines, format: jsonl, columns: {Who: .user.name, Tags: ".tags[]", Age: .age}}}
    json: {plugin: command, settings: {run: json, format: json}}
    word: {plugin: command, settings: {run: json, format: json, rows: '.["a b"][-1]'}}
    broken: {plugin: command, settings: {run: broken, format: jsonl}}
  pages: [{title: Home, layout: {column: [{row: [csv, tsv]}, {row: [lines, json]}, {row: [word, broken], size: 4}]}}]
stubs:
  - {capability: process, match: {command: csv}, result: {stdout: "\uFEFFname;price\r\n\"tea\r\ngreen\";1,5\r\nmilk;12,25\r\n"}}
  - {capability: process, match: {command: tsv}, result: {stdout: "day\tsales\nMon\t12\nTue\t6\n"}}
  - capability: process
    match: {command: lines}
    result: {stdout: "{\"user\": {\"name\": \"ann\"}, \"tags\": [\"a\", \"b\"]}\n\n{\"user\": {\"name\": \"bo\"}}\n"}
  - {capability: process, match: {command: json}, result: {stdout: '{"a b": ["first", "last"], "n": {}}'}}
  - {capability: process, match: {command: broken}, result: {stdout: "{}\nKilled\n"}}
steps:
  - state: {csv: {row: {Item: "tea\ngreen", Cost: "1,5"}}}
  - see: [{text: "12.25€ !", color: warning}, ".age matches nothing: the top has user, tags", "line 2 is not JSON: “Killed”"]
  - snapshot: formats
