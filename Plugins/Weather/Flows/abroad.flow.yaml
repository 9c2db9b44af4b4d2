name: Places are searched for in another language, and wind is in mph
config:
  location: {latitude: 52.2, longitude: 21}
  features: {weather: {settings: {language: PL, units: imperial}}}
stubs:
  - http: "*/v1/forecast*"
    body: {current: {temperature_2m: 40, wind_speed_10m: 9}, current_units: {wind_speed_10m: mp/h}}
  - http: "*/v1/search?name=Warszawa&count=10&language=pl"
    body: {results: [{name: Warszawa, country: Polska, latitude: 52.23, longitude: 21.01}]}
steps:
  - see: Wind 9 mph
  - send: {action: search, args: {query: Warszawa}}
  - advance: 300ms
  - see: Polska
