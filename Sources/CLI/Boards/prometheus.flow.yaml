name: The charts follow the range, and a target that stays down raises an alert
config: prometheus.yaml
stubs:
  - http: "*/targets*"
    body:
      data:
        activeTargets:
          - {labels: {job: node, instance: "web:9100"}, health: up, lastError: ""}
          - {labels: {job: shop, instance: "web:8080"}, health: down, lastError: connection refused}
  - http: "*/alerts"
    body:
      data:
        alerts:
          - labels: {alertname: TargetDown, instance: "web:8080"}
            annotations: {summary: The shop does not answer}
            state: firing
            activeAt: 2024-12-31T23:50:00Z
  - http: "*/query?*"
    body: {data: {result: [{metric: {instance: "web:9100"}, values: [[1735689540, "40"], [1735689600, "92"]]}]}}
  - {capability: process, feature: notes, result: {stdout: '{"summary": "The shop does not answer"}'}}
  - {capability: process, result: {stdout: '{"alertname": "TargetDown"}'}}
steps:
  - see: "92% !!"
  - send: {feature: range, action: select, args: {value: 6h}}
  - advance: 16s
  - requested: {http: "*node_load1[6h:]"}
  - requested: {capability: host, match: {text: "shop web:8080: down"}, times: 1}
  - page: Targets
  - see: [{text: DOWN, color: error}, connection refused]
  - page: Alerts
  - see: [{text: firing, color: error}, The shop does not answer]
