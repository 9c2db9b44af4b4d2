features:
  cpu:
    plugin: http
    title: CPU
    settings:
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=(100*avg(rate(node_cpu_seconds_total{mode=~"user|system"}[1m]))by(mode))[1h:15s]
      rows: .data.result[]
      label: .metric.mode
      points: .values
      show: stat
      unit: "%"
      warn: 75
      every: 15s
  memory:
    plugin: http
    title: Memory
    settings:
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=process_resident_memory_bytes[1h]
      rows: .data.result[]
      label: .metric.job
      points: .values
      show: chart
      unit: bytes
      min: 0
      critical: 768Mi
      every: 15s
pages:
  - title: Node
    layout: {column: [{feature: cpu, size: 8}, memory]}
