# The Prometheus server in PROMETHEUS, or else the one on this machine. The first page needs its node exporter.
# An address cannot hold a space, so the queries here have none.
features:
  range:
    plugin: choice
    title: Range
    settings: {options: [15m, 1h, 6h, 1d], default: 1h}
  cpu:
    plugin: http
    title: CPU
    settings:
      <<: &chart {rows: ".data.result[]", points: .values, label: .metric.instance, show: chart, every: 15s}
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=(100-100*avg(rate(node_cpu_seconds_total{mode="idle"}[2m]))by(instance))[${range.value}:]
      unit: "%"
      min: 0
      warn: 75
      critical: 90
  memory:
    plugin: http
    title: Memory
    settings:
      <<: *chart
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=(100-100*node_memory_MemAvailable_bytes/node_memory_MemTotal_bytes)[${range.value}:]
      unit: "%"
      min: 0
      warn: 80
      critical: 95
  load:
    plugin: http
    title: Load
    settings:
      <<: *chart
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=node_load1[${range.value}:]
  network:
    plugin: http
    title: Received each second
    settings:
      <<: *chart
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=sum(rate(node_network_receive_bytes_total[2m]))by(instance)[${range.value}:]
      unit: bytes
  targets:
    plugin: http
    title: Targets
    settings:
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/targets?state=active
      rows: .data.activeTargets[]
      show: status
      columns: {Job: .labels.job, Instance: .labels.instance, Error: .lastError}
      key: [Job, Instance]
      every: 15s
      alert: {after: 2}
  scrapes:
    plugin: http
    title: Time to scrape ${targets.row.Job}
    settings:
      <<: *chart
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=scrape_duration_seconds{job="${targets.row.Job}",instance="${targets.row.Instance}"}[${range.value}:]
      unit: seconds
  alerts:
    plugin: http
    title: Alerts
    settings:
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/alerts
      rows: .data.alerts[]
      show: table
      columns:
        Alert: .labels.alertname
        State: .state
        Instance: .labels.instance
        Since: {path: .activeAt, type: time}
        Labels: {path: .labels, hidden: true}
        Notes: {path: .annotations, hidden: true}
      key: [Alert, Labels]
      colors: {^firing$: error, ^pending$: warning}
      every: 15s
  labels:
    plugin: command
    title: Labels
    settings: {run: [printf, "%s", "${alerts.row.Labels}"], format: json, show: record}
  notes:
    plugin: command
    title: Annotations
    settings: {run: [printf, "%s", "${alerts.row.Notes}"], format: json, show: record}
  query:
    plugin: choice
    title: PromQL
    settings: {lines: 1, default: up}
  result:
    plugin: http
    title: Result
    settings:
      <<: *chart
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=(${query.value}%0A)[${range.value}:]
      label: .metric
pages:
  - {title: Machines, bar: [range], layout: {column: [{grid: [cpu, memory]}, {grid: [load, network]}]}}
  - {title: Targets, bar: [range], layout: {column: [targets, scrapes]}}
  - {title: Alerts, layout: {column: [{feature: alerts, weight: 2}, {grid: [labels, notes]}]}}
  - {title: Query, bar: [range], layout: {column: [{feature: query, size: 3}, result]}}
