name: Controls work, unless they are disabled
config: {features: {gallery: {settings: {tab: controls}}}}
steps:
  - tap: Press
  - see: "Presses: 1"
  - click: Five capitals
  - type: abcdef
  - see: {regex: 'ABCDE *$'}
  - click: Password
  - type: hunter2
  - see: •••••••
  - tap: Invalid
  - see: ✗
    only: terminal
  - tap: Disabled
  - click: "[ Press ]"
  - see: "Presses: 1"
