name: Each host has panes of its own
config: config.yaml
size: 120x20
stubs:
  - {capability: process, match: {command: "*'db1'*"}, result: {stdout: "Capacity  Mounted on\n75%       /data\n"}}
  - {capability: process, result: {stdout: "Capacity  Mounted on\n71%       /\n"}}
steps:
  - see: [web1, web2, db1, {text: 71%, color: warning}, 75% of it is used.]
  - state: {hosts-db1-disks: {row: {Mount: /data}}, hosts-web2-disks: {row: {Mount: /}}}
