import FacetUI

extension Weather {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let top = state.path.top {
        switch top.screen {
        case .favourites:
          subscreen("Favourites", send: send) { favourites(state, send: send) }
        case .add(let search):
          subscreen("Add a place", send: send) { placeSearch.view(search, id: top.id, send: send) }
        }
      } else {
        home(state, send: send).grow()
      }
      if let warning = state.warning { Text(warning).color(.warning).lineLimit(2) }
      footer(state, send: send)
      if let favourite = state.deleting { confirmation(of: favourite, send: send) }
    }
    .padding(horizontal: 1)
  }

  private func home(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let selected = state.selected {
        let titles = Dictionary(state.places.map { ($0.id, Self.tabTitle($0)) }) { first, _ in first }
        Tabs(
          selection: send.binding(selected.id, Action.selected), options: state.places.map(\.id),
          title: { titles[$0] ?? "" }, content: { _ in places.view(selected, send: send) }
        )
        .id("places")
        .autofocus()
      } else if !state.isStarting {
        Spacer()
        Text("No places yet").bold().aligned(.center)
        Text("Add one, or set a location in the config.").color(.muted).aligned(.center)
        Spacer()
      }
    }
  }

  private static func tabTitle(_ place: PlaceWeather.State) -> String {
    place.place.name + (place.forecast?.current?.temperature.map { " " + Format.whole($0, "°") } ?? "")
  }

  private func subscreen(_ title: String, send: Send<Action>, @ViewBuilder content: () -> AnyView)
    -> some View
  {
    VStack(spacing: 1) {
      Text(title).bold().color(.accent)
      content()
    }
    .grow()
    .onCancel { send(.back) }
  }

  @ViewBuilder private func favourites(_ state: State, send: Send<Action>) -> some View {
    if state.favourites.isEmpty {
      Text("No favourites yet.").color(.muted)
    } else {
      let selection = send.binding(state.selected?.id, Action.selected)
      List(state.favourites, selection: selection, onSubmit: { send(.opened($0.id)) }) { favourite in
        HStack(spacing: 2) {
          favourite.place.title.lineLimit(1).grow()
          if let forecast = favourite.forecast {
            if favourite.failure != nil { Text("stale").color(.warning) }
            Condition(code: forecast.current?.code, isDay: forecast.current?.isDay ?? true).label.lineLimit(1)
            Text(forecast.temperatureNow).aligned(.end).frame(width: 7)
          }
        }
      }
      .id("favourites")
      .autofocus()
    }
  }

  private func footer(_ state: State, send: Send<Action>) -> some View {
    VStack {
      HStack {
        switch state.path.top?.screen {
        case nil:
          Button("Add") { send(.add) }
          Button("Favourites") { send(.favourites) }
          if !state.places.isEmpty { Button("Refresh") { send(.refresh) } }
        case .favourites:
          Button("Back") { send(.back) }.autofocus(state.favourites.isEmpty)
          Button("Add") { send(.add) }
          if !state.favourites.isEmpty { Button("Delete") { send(.delete) } }
        case .add:
          Button("Back") { send(.back) }
        }
      }
      .onCancel { send(.back) }
      credit(state).color(.muted).lineLimit(2)
    }
  }

  /// The data's licence asks for this, beside the data.
  private func credit(_ state: State) -> Text {
    let source =
      if state.isSearching {
        Text("Places by GeoNames").link("https://www.geonames.org/")
      } else {
        Text("Weather data by Open-Meteo.com").link("https://open-meteo.com/")
      }
    return source + Text(" · ") + Text("CC BY 4.0").link("https://creativecommons.org/licenses/by/4.0/")
  }

  private func confirmation(of favourite: Favourite, send: Send<Action>) -> some View {
    Dialog("Delete \(favourite.place.name)?", onCancel: { send(.deletionAnswered(isConfirmed: false)) }) {
      Text("It will no longer be a favourite.")
      HStack {
        Button("Cancel") { send(.deletionAnswered(isConfirmed: false)) }.autofocus()
        Button("Delete") { send(.deletionAnswered(isConfirmed: true)) }.id("confirm")
      }
      .padding(top: 1)
    }
  }
}
