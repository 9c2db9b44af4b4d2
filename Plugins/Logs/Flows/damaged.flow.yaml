name: A clipped line is marked, and what is not text is named
config:
  features:
    long: {plugin: logs, title: Long, settings: {run: "head -c 70000 /dev/zero | tr '\\0' x"}}
    packed: {plugin: logs, title: Packed, settings: {run: "echo a | gzip"}}
    legacy: {plugin: logs, title: Legacy, settings: {run: "printf 'a \\317\\360\\350\\342\\345\\362'"}}
live: [process]
steps:
  - see: "[clipped] xxx"
  - press: enter
  - see: clipped at 64 KiB
  - press: escape
  - page: Packed
  - see: This is gzip data, not UTF-8 text
  - page: Legacy
  - see: not UTF-8 text
