name: Several addresses are checked, and an alert fires once
size: 80x10
config:
  features:
    services:
      plugin: http
      title: Services
      settings:
        urls:
          web: http://web.test/health
          pay: {url: "http://pay.test/health", headers: {Authorization: Bearer s3cr3t-token}}
          db: {url: "http://db.test/", ok_status: [401], expect: {}}
        expect: {.status: ok}
        show: status
        every: 5s
        alert: {after: 2, run: [page-me]}
stubs:
  - {http: "*web.test*", delay: 120ms, body: {status: ok, version: 3}}
  - {http: "*db.test*", status: 401}
  - http: "*pay.test*"
    match: {headers: {Authorization: Bearer s3cr3t-token}}
    answers:
      - {body: {status: ok}}
      - {status: 503}
      - {body: {status: ok}}
      - {body: {status: degraded}}
      - {body: "<h1>Bad token s3cr3t-token</h1>"}
      - {error: {code: unavailable, message: cannot reach pay.test}}
      - {body: {status: ok}}
  - {capability: process, match: {command: [page-me], environment: {FACET_ALERT: "services: pay: not JSON*"}}, result: {}}
steps:
  - advance: 1s
  - see: [{text: UP, color: success}, {regex: 'web +200 +120 ms.*\n.*pay.*\n.*UP +db +401'}]
  - not_see: DOWN
  - state: {services: {row: {name: web, ok: true, status: 200, latency: 120, body: {version: 3}}}}
  - advance: 5s
  - see: [{text: DOWN, color: error}, status 503]
  - advance: 10s
  - see: .status is degraded, not ok
  - requested: {capability: host, times: 0}
  - advance: 5s
  - see: "not JSON: “<h1>Bad token ***</h1>”"
  - advance: 5s
  - see: cannot reach pay.test
  - requested: {capability: host, operation: notify, match: {bell: true}, times: 1}
  - requested: {capability: process, times: 1}
  - advance: 15s
  - requested: {capability: host, operation: notify, match: {text: "recovered: pay"}, times: 1}
  - requested: {capability: host, times: 2}
