name: Text is suggested, selected, copied, searched and undone
config: {features: {gallery: {settings: {tab: editing}}}}
size: 80x20
steps:
  - snapshot: page
  - click: A header
  - type: ty
  - tap: Content-Type
  - press: [alt+a, alt+c]
  - requested: {capability: host, operation: copy, match: {text: Content-Type}}
  - press: [tab, ctrl+shift+right]
  - see: 6 bytes selected
  - press: alt+v
  - see: 1 Content-Type with Shift,
  - press: alt+z
  - see: {text: Select, style: inverse}
  - press: tab
  - type: /pane
  - press: enter
  - see: {regex: 'fit in its pane'}
  - press: [tab, ctrl+f]
  - type: "9999"
  - press: enter
  - type: "0"
  - see: '10000   {"id": 0, "even": false},'
  - press: alt+z
  - see: '{"id": 9999,'
