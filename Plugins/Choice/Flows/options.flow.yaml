name: One of the options is chosen, and saved
size: 40x4
config: {features: {choice: {settings: {options: [prod, staging, dev], default: staging}}}}
saved: {choice: {state: {value: gone}}}
steps:
  - state: {choice: {value: null}}
  - see: “gone” is not among the options
  - send: {action: select, args: {value: staging}}
  - press: right
  - see: ● dev
  - send: {action: select, args: {value: nowhere}}
  - see: “nowhere” is not one of the options
  - restart
  - state: {choice: {value: dev}}
  - send: {action: select, args: {value: prod}}
  - state: {choice: {value: prod}}
