name: A reply with no document is no failure, and a charset is honoured
size: 80x40
config:
  features:
    none: {plugin: http, settings: {url: "http://none.test/", show: table, key: id, every: 1m}}
    head: {plugin: http, settings: {url: "http://head.test/", method: head}}
    moved: {plugin: http, settings: {url: "http://moved.test/", ok_status: [200, 301]}}
    latin: {plugin: http, settings: {url: "http://latin.test/", expect: {.name: café}}}
  pages: [{title: Replies, layout: {column: [none, head, moved, latin]}}]
stubs:
  - http: "http://none.test/"
    answers: [{body: [{id: job-1}]}, {status: 204}]
  - {http: "http://head.test/", status: 200}
  - {http: "http://moved.test/", match: {stopAt: [301]}, status: 301, headers: {Location: /new}, body: <h1>Moved</h1>}
  - {http: "http://latin.test/", headers: {Content-Type: application/json; charset=ISO-8859-1}, bodyBase64: eyJuYW1lIjoiY2Fm6SJ9}
steps:
  - see: [job-1, '"name": "café"', No output.]
  - advance: 1m
  - not_see: [job-1, not JSON, stale]
