config: {features: {export: }}
stubs:
  - {capability: files, result: {}}
strict: true
