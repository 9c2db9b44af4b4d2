name: A chart keeps a window of each series, and a mapping is sent as JSON
size: 60x14
config:
  features:
    http:
      settings: {url: "http://stats.test/", body: {query: "a \"b\""}, show: chart, unit: ms, window: 30s, every: 10s}
stubs:
  - http: "*"
    method: POST
    match: {headers: {Content-Type: application/json}, body: '{"query":"a \"b\""}'}
    answers:
      - body: [{name: old, ms: 900}, {name: api, ms: 20}]
      - body: [{name: api, ms: 35}, {name: pay, ms: 10}]
      - body: [{name: api, ms: 30}, {name: pay, ms: 15}]
steps:
  - advance: 20s
  - see: [old no reading, api 30 ms, pay 15 ms, "00:00:10"]
  - advance: 20s
  - not_see: old
  - see: [30 ms, 15 ms]
