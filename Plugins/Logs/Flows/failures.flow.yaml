name: A file that cannot be read, a command that fails, and no source at all
config:
  features:
    file: {plugin: logs, title: File, settings: {path: app.log}}
    build: {plugin: logs, title: Build, settings: {run: "echo compiling; echo broken >&2; exit 2"}}
    blank: {plugin: logs, title: Blank}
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
  - page: Blank
  - see: set 'path' to a file, or 'run' to a command
