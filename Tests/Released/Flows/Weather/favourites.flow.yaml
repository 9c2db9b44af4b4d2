name: A favourite is found, outlasts a restart, and is deleted
config: {features: {weather: {}}}
stubs:
  - {http: "*/v1/search?name=Port&*", file: places.json}
  - {http: "*/v1/forecast?latitude=45.52&*", file: forecast.json}
steps:
  - see: No places yet
  - requested: {http: "*", times: 0}
  - tap: Add
  - type: Port
  - advance: 300ms
  - requested: {http: "*/v1/search*", times: 1}
  - see: Oregon, United States
  - press: [down, enter]
  - see: [Portland 21°, Mostly clear]

  - restart
  - see: Portland 21°
  - press: [f, d]
  - see: Delete Portland?
  - press: esc
  - see: Oregon, United States
  - press: d
  - tap: Delete
  - see: No favourites yet
  - press: esc
  - see: No places yet

  - restart
  - see: No places yet
