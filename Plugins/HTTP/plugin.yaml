id: http
name: HTTP
version: 1.0.0
summary: Requests addresses, once or on an interval, and shows the replies as statuses, a table, gauges or a chart.
api: 1
feature: HTTPMonitor
scope: viewer
capabilities: [http, process, host, files]
settings_from: [../Records/formats.yaml, ../Records/settings.yaml]
settings:
  url: {type: url, help: The address to request.}
  urls:
    type: map
    ordered: true
    instead_of: url
    help: "In place of one address: several by name, each of which is checked."
    items:
      type: object
      fields:
        url: {type: url, required: true, help: The address.}
        method: {type: string, help: "Its own method."}
        headers: {type: map, items: header, secret: true, help: More headers.}
        body: {type: any, help: Its own body.}
        expect: {type: map, help: "Its own paths, each with the value that must be there."}
        ok_status: {type: list, items: int, help: Its own statuses that count as success.}
        insecure: {type: bool, help: Whether any certificate will do for this one.}
        ca_file: {type: path, help: Its own file of authorities.}
  method: {type: string, help: "The method. Without this, GET, or POST if there is a body."}
  headers: {type: map, items: header, secret: true, help: Header values by name.}
  body: {type: any, help: "What to send: a text as it is, and a mapping or a list as JSON."}
  expect: {type: map, help: "Paths into the reply, each with the value that must be there."}
  ok_status: {type: list, items: int, help: "The statuses that count as success. Without this, 200 to 299. A redirect with one is not followed."}
  insecure: {type: bool, default: false, help: Accept any certificate. Anyone on the network path can then read and change the traffic.}
  ca_file: {type: path, help: "A PEM file of the authorities to trust, in place of the system's."}
  pages: {type: int, default: 10, min: 1, max: 1000, help: The most pages of a list that one poll reads.}
  every: {type: duration, min: 1ms, help: "How often to ask. Without this, it asks once."}
  timeout: {type: duration, default: 10s, min: 1ms, help: How long one request may take.}
  show: {type: enum, values: [text, table, gauge, sparkline, status, bars, chart, stat, record], default: text, help: "How to show the reply. With urls, text is shown as status."}
  format: {type: enum, values: [text, json, jsonl, csv, tsv], default: json, help: How the reply is read.}
actions:
  refresh: {key: r, help: Ask again.}
  find:
    key: /
    help: Type a filter.
    needs: &table
      - key
      - show: [table, status]
      - {show: text, format: [json, jsonl, csv, tsv]}
      - {show: text, columns: }
      - {show: text, label: }
      - {show: text, urls: }
  filter: {needs: *table, help: Show only the rows that hold a text.}
  sort: {key: s, needs: *table, help: "Sort by the next column, or by one that is named."}
  reverse: {key: S, needs: *table, help: Reverse the order.}
  select: {needs: *table, help: Put the cursor on the row with a key.}
  mark: {needs: *table, help: "Mark or unmark the cursor's row, or the one with a key. Space does this too."}
  markAll: {needs: *table, help: Mark all the rows that are shown.}
  unmark: {needs: *table, help: Take away all marks.}
  exportRows: {needs: *table, returns: string, help: Write the rows that are shown to a new file.}
  copyRows: {needs: *table, returns: string, help: Copy the rows that are shown.}
