name: A minute of high load raises one alert
config: metrics.yaml
env: {TOKEN: stand-in}
stubs:
  - http: "*/query*"
    body: {data: {result: [{metric: {instance: web-1}, value: [0, "97"]}]}}
  - {capability: process, result: {}}
steps:
  - see: [web-1, "97"]
  - advance: 10m
  - requested: {capability: process, times: 1}
