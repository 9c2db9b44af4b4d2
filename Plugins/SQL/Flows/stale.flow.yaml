name: A lost connection leaves the rows in place until the server is back
config: {features: {sql: {settings: {database: "postgresql://db/shop", query: table jobs, every: 10s}}}}
stubs:
  - capability: sql
    answers:
      - result: {columns: [state], rows: [[queued]]}
      - error: {code: unavailable, message: server closed the connection unexpectedly}
      - result: {columns: [state], rows: [[finished]]}
steps:
  - advance: 10s
  - see: [queued, stale · server closed the connection unexpectedly]
  - advance: 10s
  - see: finished
  - not_see: stale
