plugin_paths: [../../../../Python/plugins]
features:
  counter:
  laps: {plugin: counter, title: Laps}
  todo:
  notes:
  weather:
    settings:
      forecast_url: ${WEATHER}/v1/forecast
      geocoding_url: ${WEATHER}/v1/search
