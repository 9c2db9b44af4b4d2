features:
  cpu:
    plugin: http
    settings:
      url: ${PROMETHEUS:-http://localhost:9090}/api/v1/query?query=cpu_percent
      headers: {Authorization: "Bearer ${TOKEN}"}
      rows: .data.result[]
      label: .metric.instance
      value: .value[1]
      show: gauge
      warn: 75
      critical: 90
      every: 15s
      alert: {after: 4, run: 'notify-send "$FACET_ALERT"'}
