features:
  green: {plugin: tea-timer, title: Green, settings: {minutes: 2}}
  black: {plugin: tea-timer, title: Black, settings: {minutes: 4}}
pages:
  - title: Tea
    layout: {row: [green, black]}
