# Whether some addresses answer. Put your own under `urls`; save, and the running screen follows.
features:
  services:
    plugin: http
    title: Services
    settings:
      urls:
        web: http://localhost:8000/
        api: {url: "http://localhost:8080/health", expect: {.status: ok}}
      show: status
      every: 10s
      timeout: 5s
      alert: {after: 2}
  reply:
    plugin: markdown
    title: ${services.row.name}
    settings:
      text: |
        Status ${services.row.status:-unknown}, after ${services.row.latency:-?} ms.

        When a service is down:

        1. Press `r` in the list to ask again.
        2. Write your own steps here, or name a file with `path`.
pages:
  - title: Services
    layout:
      column: [services, reply]
