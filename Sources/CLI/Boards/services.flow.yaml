name: A service goes down, and the alert comes once
config: services.yaml
stubs:
  - {http: "*:8000/", body: Welcome}
  - http: "*/health"
    answers: [{body: {status: ok}}, {status: 503}]
steps:
  - see: [{text: UP, color: success}, Status 200]
  - not_see: DOWN
  - advance: 1m
  - see: {text: DOWN, color: error}
  - requested: {capability: host, operation: notify, times: 1}
