name: Columns have types and looks, a title sorts, and the filtered rows are exported
size: 60x10
config:
  features:
    files:
      plugin: command
      settings:
        run: files
        format: json
        key: File
        columns:
          File: .name
          Size: {path: .bytes, unit: bytes}
          Changed: {path: .mtime, type: time, width: 20}
          inode: {hidden: true}
stubs:
  - capability: process
    result:
      stdout: |
        [{"name": "big.iso", "bytes": 1288490189, "mtime": 1700000000, "inode": 71},
         {"name": "=cmd.txt", "bytes": 900, "mtime": 1600000000, "inode": 72},
         {"name": "a.log", "bytes": 2048, "mtime": 1650000000, "inode": 73}]
  - {capability: files, operation: write, result: {}}
steps:
  - see: {regex: 'big.iso +1.2 GiB +2023-11-14T22:13:20Z'}
  - not_see: inode
  - state: {files: {count: 3, row: {Size: 1288490189, inode: 71}}}
  - click: Size
  - see: [Size ▲, {regex: '900 B.*\n.*2 KiB.*\n.*1.2 GiB'}]
  - type: "/!log\n"
  - send: {action: sort, args: {column: changed}}
  - send: {action: exportRows, args: {format: csv}}
  - requested:
      capability: files
      match: {path: "files-*.csv", data: "File,Size,Changed\r\n\"'=cmd.txt\",900,1600000000\r\nbig.iso,1288490189,1700000000\r\n"}
