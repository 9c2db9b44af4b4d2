id: weather
name: Weather
version: 1.0.0
summary: Shows the weather and the days ahead, from Open-Meteo.
api: 1
feature: Weather
capabilities: [http, storage, location]
settings:
  units: {type: enum, values: [metric, imperial], default: metric, help: "°C and km/h, or °F and mph."}
  places:
    type: list
    default: []
    help: More places to show, each with a name, a latitude and a longitude.
    items:
      type: object
      fields:
        name: {type: string, required: true}
        latitude: {type: number, required: true, min: -90, max: 90}
        longitude: {type: number, required: true, min: -180, max: 180}
  every: {type: duration, default: 15m, min: 1m, help: How often to refresh.}
  language: {type: string, help: "The language of the search for places, such as pl. English by default."}
  forecast_url: {type: string, default: "https://api.open-meteo.com/v1/forecast", help: Where forecasts come from.}
  geocoding_url:
    type: string
    default: https://geocoding-api.open-meteo.com/v1/search
    help: Where places are looked up.
actions:
  refresh: {key: r, help: Fetch every forecast again.}
  add: {key: a, help: Add a place.}
  favourites: {key: f, help: List the favourites.}
  delete: {key: d, help: Delete the selected favourite.}
  next: {key: ["]", down], help: Select the next place.}
  previous: {key: ["[", up], help: Select the previous place.}
  search: {help: Look for a place to add.}
  back: {help: Go back one screen.}
