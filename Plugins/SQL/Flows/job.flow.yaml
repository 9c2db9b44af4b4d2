name: A statement is a job, which is not started twice and ends at its timeout
config:
  features:
    counter:
      actions:
        prune:
          key: p
          sql: {database: "postgresql://db/shop", query: "delete from events where age > ${self.count}"}
          timeout: 1m
stubs:
  - {capability: sql, open: true}
steps:
  - press: [p, p]
  - see: it is still running
  - requested: {capability: sql, match: {parameters: [0], database: "postgresql://db/shop"}, times: 1}
  - advance: 1m
  - see: it was ended after 1m
