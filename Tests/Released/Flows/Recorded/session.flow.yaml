name: Recorded with facet
config:
  features:
    counter: {settings: {interval: 300ms}}
    todo: {}
    greeting: {plugin: command, settings: {run: 'echo "hello, world"; echo second line'}}
    weather:
      settings:
        forecast_url: "http://127.0.0.1:18473/v1/forecast"
        geocoding_url: "http://127.0.0.1:18473/v1/search"
size: 80x24
time: 2026-12-25T19:20:29.259Z
seed: 499405438
saved:
  counter: {state: {count: 5}}
  todo:
    state:
      items:
        - {id: 1, title: Buy milk, completed: false}
        - {id: 2, title: 'Café "Zoë" 你好 🎉', completed: false}
        - {id: 3, title: Post a letter, completed: true}
      filter: all
      lastID: 3
stubs:
  - capability: process
    operation: run
    feature: greeting
    match: {command: 'echo "hello, world"; echo second line'}
    answers:
      - {delay: 40ms, result: {status: 0, stdout: "hello, world\nsecond line\n", stderr: ""}}
      - {delay: 7ms, result: {status: 0, stdout: "hello, world\nsecond line\n", stderr: ""}}
  - capability: storage
    operation: keys
    feature: weather
    match: {prefix: favourite/}
    answers:
      - {delay: 19ms, result: ["favourite/Portland@45.52,-122.68"]}
  - capability: storage
    operation: get
    feature: weather
    match: {key: "favourite/Portland@45.52,-122.68"}
    answers:
      - delay: 24ms
        result:
          place:
            name: Portland
            region: "Oregon, United States"
            latitude: 45.52
            longitude: -122.68
          position: 1
  - capability: location
    operation: current
    feature: weather
    answers:
      - delay: 11ms
        error:
          code: unavailable
          message: "the location is unavailable; add 'location: {latitude: …, longitude: …}' to the config"
      - delay: 2ms
        error:
          code: unavailable
          message: "the location is unavailable; add 'location: {latitude: …, longitude: …}' to the config"
  - capability: storage
    operation: get
    feature: weather
    match: {key: "forecast/Portland@45.52,-122.68"}
    answers:
      - delay: 13ms
        result:
          place:
            name: Portland
            region: "Oregon, United States"
            latitude: 45.52
            longitude: -122.68
          forecast:
            current:
              time: "2026-05-11T12:15"
              temperature: 21.4
              feelsLike: 20.2
              humidity: 55.0
              wind: 14.0
              code: 1
              isDay: true
            hours:
              - {time: "2026-05-11T12:00", temperature: 21.0}
              - {time: "2026-05-11T13:00", temperature: 22.0}
              - {time: "2026-05-11T14:00", temperature: 23.0}
              - {time: "2026-05-11T15:00", temperature: 23.0}
              - {time: "2026-05-11T16:00", temperature: 22.0}
              - {time: "2026-05-11T17:00", temperature: 21.0}
              - {time: "2026-05-11T18:00", temperature: 19.0}
              - {time: "2026-05-11T19:00", temperature: null}
              - {time: "2026-05-11T20:00", temperature: 17.0}
              - {time: "2026-05-11T21:00", temperature: 16.0}
              - {time: "2026-05-11T22:00", temperature: 15.0}
              - {time: "2026-05-11T23:00", temperature: 15.0}
            days:
              - {date: "2026-05-11", code: 1, low: 14.0, high: 23.0, chanceOfRain: 0.0}
              - {date: "2026-05-12", code: 3, low: 13.0, high: 20.0, chanceOfRain: 10.0}
              - {date: "2026-05-13", code: 63, low: 11.0, high: 16.0, chanceOfRain: 85.0}
              - {date: "2026-05-14", code: 80, low: 12.0, high: 18.0, chanceOfRain: 40.0}
              - {date: "2026-05-15", code: null, low: null, high: null, chanceOfRain: null}
            temperatureUnit: "°C"
            windUnit: km/h
  - http: "http://127.0.0.1:18473/v1/forecast?latitude=45.52&longitude=-122.68&timezone=auto&current=temperature_2m%2Capparent_temperature%2Crelative_humidity_2m%2Cweather_code%2Cwind_speed_10m%2Cis_day&hourly=temperature_2m&forecast_hours=24&daily=weather_code%2Ctemperature_2m_max%2Ctemperature_2m_min%2Cprecipitation_probability_max&temperature_unit=celsius&wind_speed_unit=kmh"
    feature: weather
    answers:
      - delay: 16ms
        headers: {date: "Fri, 25 Dec 2026 19:20:29 GMT", server: BaseHTTP/0.6 Python/3.11.7}
        body: "{\n  \"current_units\": {\n    \"temperature_2m\": \"°C\",\n    \"wind_speed_10m\": \"km/h\"\n  },\n  \"current\": {\n    \"time\": \"2026-05-11T12:15\",\n    \"temperature_2m\": 21.4,\n    \"apparent_temperature\": 20.2,\n    \"relative_humidity_2m\": 55,\n    \"weather_code\": 1,\n    \"wind_speed_10m\": 14,\n    \"is_day\": 1\n  },\n  \"hourly\": {\n    \"time\": [\"2026-05-11T12:00\", \"2026-05-11T13:00\", \"2026-05-11T14:00\", \"2026-05-11T15:00\", \"2026-05-11T16:00\", \"2026-05-11T17:00\", \"2026-05-11T18:00\", \"2026-05-11T19:00\", \"2026-05-11T20:00\", \"2026-05-11T21:00\", \"2026-05-11T22:00\", \"2026-05-11T23:00\"],\n    \"temperature_2m\": [21, 22, 23, 23, 22, 21, 19, null, 17, 16, 15, 15]\n  },\n  \"daily\": {\n    \"time\": [\"2026-05-11\", \"2026-05-12\", \"2026-05-13\", \"2026-05-14\", \"2026-05-15\"],\n    \"weather_code\": [1, 3, 63, 80, null],\n    \"temperature_2m_min\": [14, 13, 11, 12, null],\n    \"temperature_2m_max\": [23, 20, 16, 18, null],\n    \"precipitation_probability_max\": [0, 10, 85, 40, null]\n  }\n}\n"
      - delay: 6ms
        headers: {date: "Fri, 25 Dec 2026 19:20:37 GMT", server: BaseHTTP/0.6 Python/3.11.7}
        body: "{\n  \"current_units\": {\n    \"temperature_2m\": \"°C\",\n    \"wind_speed_10m\": \"km/h\"\n  },\n  \"current\": {\n    \"time\": \"2026-05-11T12:15\",\n    \"temperature_2m\": 21.4,\n    \"apparent_temperature\": 20.2,\n    \"relative_humidity_2m\": 55,\n    \"weather_code\": 1,\n    \"wind_speed_10m\": 14,\n    \"is_day\": 1\n  },\n  \"hourly\": {\n    \"time\": [\"2026-05-11T12:00\", \"2026-05-11T13:00\", \"2026-05-11T14:00\", \"2026-05-11T15:00\", \"2026-05-11T16:00\", \"2026-05-11T17:00\", \"2026-05-11T18:00\", \"2026-05-11T19:00\", \"2026-05-11T20:00\", \"2026-05-11T21:00\", \"2026-05-11T22:00\", \"2026-05-11T23:00\"],\n    \"temperature_2m\": [21, 22, 23, 23, 22, 21, 19, null, 17, 16, 15, 15]\n  },\n  \"daily\": {\n    \"time\": [\"2026-05-11\", \"2026-05-12\", \"2026-05-13\", \"2026-05-14\", \"2026-05-15\"],\n    \"weather_code\": [1, 3, 63, 80, null],\n    \"temperature_2m_min\": [14, 13, 11, 12, null],\n    \"temperature_2m_max\": [23, 20, 16, 18, null],\n    \"precipitation_probability_max\": [0, 10, 85, 40, null]\n  }\n}\n"
  - capability: storage
    operation: set
    feature: weather
    match: {key: "forecast/Portland@45.52,-122.68"}
    answers:
      - {delay: 8ms, result: {}}
      - {delay: 12ms, result: {}}
  - http: "http://127.0.0.1:18473/v1/search?name=Port&count=10"
    feature: weather
    answers:
      - delay: 1ms
        headers: {date: "Fri, 25 Dec 2026 19:20:38 GMT", server: BaseHTTP/0.6 Python/3.11.7}
        body: "{\n  \"results\": [\n    {\"name\": \"Porto\", \"admin1\": \"Porto\", \"country\": \"Portugal\", \"latitude\": 41.15, \"longitude\": -8.61},\n    {\"name\": \"Portland\", \"admin1\": \"Oregon\", \"country\": \"United States\", \"latitude\": 45.52, \"longitude\": -122.68}\n  ]\n}\n"
  - capability: storage
    operation: set
    feature: weather
    match: {key: "favourite/Porto@41.15,-8.61"}
    answers:
      - {delay: 4ms, result: {}}
  - capability: storage
    operation: get
    feature: weather
    match: {key: "forecast/Porto@41.15,-8.61"}
    answers:
      - {delay: 5ms, result: null}
  - http: "http://127.0.0.1:18473/v1/forecast?latitude=41.15&longitude=-8.61&timezone=auto&current=temperature_2m%2Capparent_temperature%2Crelative_humidity_2m%2Cweather_code%2Cwind_speed_10m%2Cis_day&hourly=temperature_2m&forecast_hours=24&daily=weather_code%2Ctemperature_2m_max%2Ctemperature_2m_min%2Cprecipitation_probability_max&temperature_unit=celsius&wind_speed_unit=kmh"
    feature: weather
    answers:
      - delay: 4ms
        headers: {date: "Fri, 25 Dec 2026 19:20:40 GMT", server: BaseHTTP/0.6 Python/3.11.7}
        body: "{\n  \"current_units\": {\n    \"temperature_2m\": \"°C\",\n    \"wind_speed_10m\": \"km/h\"\n  },\n  \"current\": {\n    \"time\": \"2026-05-11T12:15\",\n    \"temperature_2m\": 21.4,\n    \"apparent_temperature\": 20.2,\n    \"relative_humidity_2m\": 55,\n    \"weather_code\": 1,\n    \"wind_speed_10m\": 14,\n    \"is_day\": 1\n  },\n  \"hourly\": {\n    \"time\": [\"2026-05-11T12:00\", \"2026-05-11T13:00\", \"2026-05-11T14:00\", \"2026-05-11T15:00\", \"2026-05-11T16:00\", \"2026-05-11T17:00\", \"2026-05-11T18:00\", \"2026-05-11T19:00\", \"2026-05-11T20:00\", \"2026-05-11T21:00\", \"2026-05-11T22:00\", \"2026-05-11T23:00\"],\n    \"temperature_2m\": [21, 22, 23, 23, 22, 21, 19, null, 17, 16, 15, 15]\n  },\n  \"daily\": {\n    \"time\": [\"2026-05-11\", \"2026-05-12\", \"2026-05-13\", \"2026-05-14\", \"2026-05-15\"],\n    \"weather_code\": [1, 3, 63, 80, null],\n    \"temperature_2m_min\": [14, 13, 11, 12, null],\n    \"temperature_2m_max\": [23, 20, 16, 18, null],\n    \"precipitation_probability_max\": [0, 10, 85, 40, null]\n  }\n}\n"
  - capability: storage
    operation: set
    feature: weather
    match: {key: "forecast/Porto@41.15,-8.61"}
    answers:
      - {delay: 10ms, result: {}}
steps:
  - advance: 1498ms
  - type: a
  - advance: 710ms
  - type: a
  - advance: 4237ms
  - type: "+"
  - press: ctrl+n
  - type: Tea
  - press: [enter, ctrl+n]
  - type: r
  - advance: 1424ms
  - press: ctrl+n
  - type: r
  - advance: 1423ms
  - type: aPort
  - advance: 1716ms
  - press: enter
  - advance: 1712ms
  - press: ctrl+q
  - see:
      - "21.4°C  ☀ Mostly clear"
      - "Mon 11, 12:15"
      - "Feels like 20° · Wind 14 km/h · Humidity 55%"
      - Mon 11
      - "☀ Mostly clear"
      - "14°"
  - state:
      counter: {count: 8, isTicking: false}
      todo:
        items:
          - {id: 1, title: Buy milk, completed: false}
          - {id: 2, title: 'Café "Zoë" 你好 🎉', completed: false}
          - {id: 3, title: Post a letter, completed: true}
          - {id: 4, title: Tea, completed: false}
        filter: all
        draft: ""
        lastID: 4
        selection: 4
        edit: null
      greeting:
        output: "hello, world\nsecond line"
        omittedLines: 0
        history: []
        failure: null
        isStale: false
        hasSucceeded: true
        isRunning: false
        runsAgain: false
      weather:
        places:
          - place:
              name: Portland
              region: "Oregon, United States"
              latitude: 45.52
              longitude: -122.68
            isHere: false
            favourite:
              place:
                name: Portland
                region: "Oregon, United States"
                latitude: 45.52
                longitude: -122.68
              position: 1
            forecast:
              current: {temperature: 21.4, feelsLike: 20.2, humidity: 55.0, code: 1}
              temperatureUnit: "°C"
              windUnit: km/h
            phase: idle
            failure: null
          - place: {name: Porto, region: "Porto, Portugal", latitude: 41.15, longitude: -8.61}
            isHere: false
            favourite:
              place: {name: Porto, region: "Porto, Portugal", latitude: 41.15, longitude: -8.61}
              position: 2
            forecast:
              current:
                temperature: 21.4
                feelsLike: 20.2
                humidity: 55.0
                wind: 14.0
                code: 1
                isDay: true
              temperatureUnit: "°C"
              windUnit: km/h
            phase: idle
            failure: null
        selection: "Porto@41.15,-8.61"
        path: {entries: [], nextID: 1}
        deleting: null
        isStarting: false
        warning: null
  - exited: 0
