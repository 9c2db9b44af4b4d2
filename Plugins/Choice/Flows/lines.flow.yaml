name: A field of several lines is committed with a key, and has a history
size: 80x10
config:
  features:
    query: {plugin: choice, settings: {lines: 3, default: select 1}}
steps:
  - see: [select 1, ctrl+s commit, alt+up older]
  - press: [ctrl+end, enter]
  - type: from a
  - see: not yet committed
  - state: {query: {value: select 1}}
  - press: ctrl+s
  - state: {query: {value: "select 1\nfrom a"}}
  - not_see: not yet committed
  - type: b
  - press: alt+up
  - state: {query: {draft: "select 1\nfrom a"}}
  - press: [alt+up, alt+up]
  - state: {query: {draft: select 1, value: "select 1\nfrom a"}}
  - press: [alt+down, alt+down]
  - state: {query: {draft: "select 1\nfrom ab"}}
  - press: ctrl+enter
  - state: {query: {value: "select 1\nfrom ab"}}
  - restart
  - see: [from ab, not yet committed]
  - state: {query: {value: null}}
  - press: alt+up
  - state: {query: {draft: "select 1\nfrom a", value: null}}
  - press: ctrl+s
  - state: {query: {value: "select 1\nfrom a"}}
  - press: alt+up
  - state: {query: {draft: "select 1\nfrom ab"}}
