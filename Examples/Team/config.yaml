# A board for a team, as docs/backends.md describes it.
web:
  port: 8080
  url: https://ops.example.test/board/
  people:
    alice: {token: "${ALICE_TOKEN}", access: control, groups: [oncall]}
    wall: {token: "${WALL_TOKEN}", access: watch}
    bob: {access: control}   # no token: signs in at the proxy
  proxy: {secret: "${PROXY_SECRET}", user_header: X-Forwarded-User, access: browse}
action_log: ${LOGS_DIRECTORY:-.}/actions.jsonl
features:
  disks:
    plugin: command
    settings: {run: df -P, show: table, every: 10s}
    actions:
      flush: {key: F, run: sync, confirm: "Write all caches to disk?", allow: [oncall]}
  actions:
    plugin: logs
    allow: [oncall]
    settings: {path: "${LOGS_DIRECTORY:-.}/actions.jsonl", follow: true}
