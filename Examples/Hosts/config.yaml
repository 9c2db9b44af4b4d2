include:
  - path: host.yaml
    as: hosts
    with: {warn: 70}
    each: [web1, web2, {host: db1, warn: 90}]
pages:
  - {title: Hosts, layout: hosts}
