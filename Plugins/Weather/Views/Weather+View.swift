import FacetUI

extension Weather {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      screens.view(state, send: send) { home(state, send: send) }
      if let warning = state.warning { Text(warning).color(.warning).lineLimit(2) }
      credit(state).color(.muted).lineLimit(2)
      if let name = state.deleting?.place.name {
        ConfirmDialog("Delete \(name)?", detail: "It will no longer be a favourite.", button: "Delete") {
          send(.deletionAnswered(isConfirmed: $0))
        }
      }
    }
    .padding(horizontal: 1)
  }

  @ViewBuilder private func home(_ state: State, send: Send<Action>) -> some View {
    if let selected = state.selected {
      let titles = Dictionary(state.places.map { ($0.id, Self.tabTitle($0)) }) { first, _ in first }
      Tabs(
        selection: send.binding(selected.id, Action.selected), options: state.places.map(\.id),
        title: { titles[$0] ?? "" }, content: { _ in places.view(selected, send: send) }
      )
      .id("places").autofocus()
    } else if !state.isStarting {
      Spacer()
      Text("No places yet").bold().aligned(.center)
      Text("Add one, or set a location in the config.").color(.muted).aligned(.center)
      Spacer()
    }
    HStack {
      Button("Add") { send(.add) }
      Button("Favourites") { send(.favourites) }
      if !state.places.isEmpty { Button("Refresh") { send(.refresh) } }
    }
  }

  private static func tabTitle(_ place: PlaceWeather.State) -> String {
    place.place.name + (place.forecast.value?.current?.temperature.map { " " + Format.whole($0, "°") } ?? "")
  }

  @ViewBuilder func favourites(_ state: State, send: Send<Action>) -> some View {
    if state.favourites.isEmpty { Text("No favourites yet.").color(.muted) }
    let selection = send.binding(state.selected?.id, Action.selected)
    List(state.favourites, selection: selection, onSubmit: { send(.opened($0.id)) }) { favourite in
      HStack(spacing: 2) {
        favourite.place.title.lineLimit(1).grow()
        if let forecast = favourite.forecast.value {
          if favourite.forecast.error != nil { Text("stale").color(.warning) }
          Condition(code: forecast.current?.code, isDay: forecast.current?.isDay ?? true).label.lineLimit(1)
          Text(forecast.temperatureNow).aligned(.end).frame(width: 7)
        }
      }
    }
    .id("favourites")
    HStack {
      Button("Add") { send(.add) }
      if !state.favourites.isEmpty { Button("Delete") { send(.delete) } }
    }
  }

  /// The data's licence asks for this, beside the data.
  private func credit(_ state: State) -> Text {
    let source =
      state.isSearching
      ? Text("Places by GeoNames").link("https://www.geonames.org/")
      : Text("Weather data by Open-Meteo.com").link("https://open-meteo.com/")
    return source + Text(" · ") + Text("CC BY 4.0").link("https://creativecommons.org/licenses/by/4.0/")
  }
}
