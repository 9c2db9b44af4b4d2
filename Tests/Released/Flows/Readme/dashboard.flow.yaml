name: The README's dashboard
config: dashboard.yaml
stubs:
  - {capability: process, match: {command: "git log*"}, result: {stdout: "1a2b3c4 Add a kettle\n"}}
  - {capability: process, match: {command: "df *"}, result: {stdout: "42%\n"}}
  - {capability: files, items: [{data: "listening on port 8080\n"}], open: true}
steps:
  - see: [Add a kettle, 42%, listening on port 8080]
