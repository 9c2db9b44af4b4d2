name: A search that finds nothing, or fails
config: {features: {weather: {}}}
stubs:
  - {http: "*name=Xq&*", body: '{"generationtime_ms": 0.5}'}
  - http: "*name=Port&*"
    answers:
      - {status: 429, body: '{"error": true, "reason": "Too many concurrent requests"}'}
      - {file: places.json}
steps:
  - press: a
  - type: X
  - advance: 1s
  - see: Type at least two letters
  - type: q
  - advance: 1s
  - see: No place is called “Xq”
  - send: {feature: weather, action: search, args: {query: Port}}
  - advance: 1s
  - see: Too many concurrent requests
  - press: enter
  - see: Portugal
