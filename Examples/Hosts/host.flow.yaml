name: A disk that is nearly full is marked
config:
  include: {path: host.yaml, with: {host: web1}}
stubs:
  - capability: process
    match: {command: "*'web1'*df -P"}
    result:
      stdout: |
        Filesystem 1024-blocks Used Available Capacity Mounted on
        /dev/sda1         1000  850       150      85% /var
steps:
  - see: [web1, {text: 85%, color: warning}, 85% of it is used.]
  - state: {disks: {row: {Mount: /var}}}
