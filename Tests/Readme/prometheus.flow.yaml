name: The last hour is there at launch, with a gap where nothing was scraped
config: prometheus.yaml
size: 64x24
stubs:
  - http: "*node_cpu*"
    body:
      data:
        result:
          - {metric: {mode: system}, values: [[1711893600, "9"], [1711894500, "14"], [1711895400, "6.5"]]}
          - {metric: {mode: user}, values: [[1711893600, "20"], [1711894500, "NaN"], [1711895400, "81.25"]]}
  - http: "*resident*"
    body:
      data:
        result:
          - metric: {job: prometheus}
            values: [[1711893600, "3e8"], [1711893900, "5e8"], [1711894200, "4e8"], [1711896900, "7e8"], [1711897200, "9e8"]]
          - metric: {job: node}
            values: [[1711893600, "2e7"], [1711893900, "3e7"], [1711894200, "2e7"]]
steps:
  - see: [system 6.5%, user 81.25% !, prometheus 858 MiB !!, "node 19.1 MiB, ended", 256 MiB, "14:30"]
  - snapshot: board
