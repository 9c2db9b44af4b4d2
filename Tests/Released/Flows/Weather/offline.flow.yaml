name: A failure is shown with its reason, and the last forecast stays
config:
  features:
    weather:
      settings: {places: [{name: Lisbon, latitude: 38.72, longitude: -9.13}]}
stubs:
  - http: "*/v1/forecast*"
    answers:
      - {status: 503, body: '{"error": true, "reason": "The service is overloaded"}', delay: 2s}
      - {file: forecast.json}
      - {error: cannot reach the service}
      - {file: forecast.json}
steps:
  - see: Loading the forecast
  - advance: 2s
  - see: [No forecast for Lisbon, The service is overloaded]
  - tap: Refresh
  - see: 21.4°C
  - restart
  - see: [21.4°C, stale · cannot reach the service]
  - press: r
  - not_see: stale
