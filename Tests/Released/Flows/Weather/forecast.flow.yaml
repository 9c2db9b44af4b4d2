name: The forecast for the user's location and for each place
config:
  location: {latitude: 38.72, longitude: -9.13}
  features:
    weather:
      settings:
        units: imperial
        places: [{name: Tromsø, latitude: 69.65, longitude: 18.96}]
stubs:
  - {http: "*/v1/forecast?latitude=38.72&*", file: forecast.json}
  - http: "*/v1/forecast?latitude=69.65&*"
    body: '{"current": {"temperature_2m": 28.4, "weather_code": null}, "current_units": {"temperature_2m": "°F"}}'
steps:
  - snapshot: home
  - requested: {http: "*temperature_unit=fahrenheit*", times: 2}
  - press: right
  - see: 28.4°F
  - not_see: Feels like
  - press: "["
  - see: 21.4°C
  - advance: 15m
  - requested: {http: "*/v1/forecast*", times: 4}
