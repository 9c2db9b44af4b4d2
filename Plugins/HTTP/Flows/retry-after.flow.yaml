name: A server that asks for a pause is left alone, and the others are still checked
config:
  features:
    checks: {plugin: http, settings: {urls: {busy: "http://busy.test/", calm: "http://calm.test/"}, every: 10s}}
    list: {plugin: http, settings: {url: "http://list.test/", every: 10s}}
  pages: [{title: Servers, layout: {column: [checks, list]}}]
stubs:
  - http: "http://busy.test/"
    answers: [{status: 503, headers: {Retry-After: "45"}}, {status: 200}]
  - {http: "http://calm.test/", status: 200}
  - {http: "http://list.test/", status: 429, headers: {Retry-After: "3600"}, body: slow down}
steps:
  - see: ["status 503, retry in 45 s", "status 429, retry in 60 min: slow down"]
  - advance: 40s
  - see: [DOWN, retry in 5 s]
  - requested: {http: "http://busy.test/", times: 1}
  - requested: {http: "http://calm.test/", match: {fresh: true}, times: 5}
  - advance: 10s
  - not_see: DOWN
  - requested: {http: "http://list.test/", times: 1}
  - send: {feature: list, action: refresh}
  - requested: {http: "http://list.test/", times: 2}
