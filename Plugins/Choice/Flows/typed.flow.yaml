name: With no options it is a field, which Enter commits
size: 40x4
config: {features: {choice: }}
steps:
  - type: error
  - state: {choice: {value: null}}
  - press: enter
  - type: " 500"
  - state: {choice: {value: error}}
  - press: escape
  - not_see: "500"
  - restart
  - see: [error, enter applies]
  - state: {choice: {value: null}}
  - press: enter
  - state: {choice: {value: error}}
  - press: [end, shift+home, backspace]
  - not_see: error
  - press: alt+z
    only: terminal
  - press: ctrl+z
    only: web
  - see: error
  - press: [end, shift+home, backspace, enter]
  - state: {choice: {value: null}}
