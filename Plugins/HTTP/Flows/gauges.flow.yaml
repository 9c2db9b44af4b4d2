name: Readings from JSON, and what is there when they are not
size: 70x8
config:
  features:
    http:
      settings:
        url: http://metrics.test/query?query=cpu&api_key=hunter22
        rows: .data.result[]
        label: .metric.instance
        value: .value[1]
        show: gauge
        warn: 75
        critical: 90
        alert: {}
stubs:
  - http: "*/query*"
    answers:
      - body:
          data:
            result:
              - {metric: {instance: a}, value: [1700000000, "12.3456789"]}
              - {metric: {instance: b}, value: [1700000000, "93"]}
              - {metric: {instance: c}, value: [1700000000, "NaN"]}
      - body: "<html>\n  Sign in first</html>"
      - body: {data: {resultType: vector, results: []}}
      - body: {data: {result: [{metric: {job: x}, value: [1, "2"]}]}}
      - {status: 403, body: "key hunter22 is not valid"}
      - body: {data: {result: []}}
steps:
  - see: ["12.35", {text: "93 !!", color: error}, c NaN]
  - press: r
  - see: ["12.35", "stale · not JSON: “<html> Sign in first</html>”"]
  - press: r
  - see: ".data.result[] matches nothing: .data has resultType, results"
  - press: r
  - see: ".metric.instance matches nothing: .metric has job"
  - press: r
  - see: "status 403: key *** is not valid"
  - requested: {capability: host, match: {text: "b: 93; c: NaN"}, times: 1}
  - requested: {capability: host, times: 2}
  - press: r
  - see: No rows.
