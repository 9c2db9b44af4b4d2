name: A file that cannot be read, and a command that fails
config:
  features:
    file: {plugin: logs, title: File, settings: {path: app.log}}
    build: {plugin: logs, title: Build, settings: {run: "echo compiling; echo broken >&2; exit 2"}}
live: [process]
stubs:
  - capability: files
    answers:
      - {error: {code: denied, message: Permission denied}}
      - {items: [{data: readable}]}
steps:
  - see: Permission denied
  - press: r
  - see: readable
  - page: Build
  - see: [compiling, broken, exit status 2]
