name: Each temperature follows the other
config: ../config.yaml
steps:
  - page: Temperature
  - state: {temperature: {celsius: "", fahrenheit: ""}}
  - type: "-40"
  - state: {temperature: {fahrenheit: "-40"}}
  - press: [tab, end, shift+home, backspace]
  - type: "100"
  - see: {regex: '37\.78 .*=.*100'}

  # What is not a number leaves the other field alone.
  - type: " degrees"
  - state: {temperature: {celsius: "37.78", fahrenheit: 100 degrees}}
  - press: [shift+home, backspace]
  - paste: inf
  - state: {temperature: {celsius: "37.78", fahrenheit: inf}}
