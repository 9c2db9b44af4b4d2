import FacetUI

/// A form with constraints. Each is computed from the state, so none can go stale.
struct FlightBooker: Feature {
  enum Trip: String, Codable, CaseIterable {
    case oneWay = "one-way flight"
    case round = "return flight"
  }

  struct State: Codable, Equatable {
    var trip = Trip.oneWay
    var startDate = "04.04.2014"
    var returnDate = "04.04.2014"
    var confirmation: String?

    var isStartMalformed: Bool { Day(startDate) == nil }
    var isReturnMalformed: Bool { trip == .round && Day(returnDate) == nil }

    /// Why it cannot be booked, if it cannot.
    var obstacle: String? {
      if isStartMalformed || isReturnMalformed { return "Write a date as DD.MM.YYYY." }
      guard trip == .round, let start = Day(startDate), let end = Day(returnDate) else { return nil }
      return end < start ? "The return is before the start." : nil
    }
  }

  enum Action: Codable {
    case tripChosen(Trip)
    case startDateChanged(String)
    case returnDateChanged(String)
    case booked, confirmationClosed
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .tripChosen(let trip): state.trip = trip
    case .startDateChanged(let text): state.startDate = text
    case .returnDateChanged(let text): state.returnDate = text
    case .booked:
      let back = state.trip == .round ? ", coming back on \(state.returnDate)" : ""
      state.confirmation = "You have booked a \(state.trip.rawValue) on \(state.startDate)\(back)."
    case .confirmationClosed: state.confirmation = nil
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack(alignment: .start) {
      Picker(
        selection: send.binding(state.trip, Action.tripChosen), options: Trip.allCases, title: \.rawValue)
      TextField(text: send.binding(state.startDate, Action.startDateChanged))
        .id("start").border(title: "Start").frame(width: 34)
        .invalid(state.isStartMalformed)
      TextField(text: send.binding(state.returnDate, Action.returnDateChanged))
        .id("return").border(title: "Return").frame(width: 34)
        .invalid(state.isReturnMalformed).disabled(state.trip == .oneWay)
      Button("Book") { send(.booked) }.disabled(state.obstacle != nil)
      if let obstacle = state.obstacle { Text(obstacle).color(.error) }
      if let confirmation = state.confirmation {
        Dialog("Booked", onCancel: { send(.confirmationClosed) }) {
          Text(confirmation).padding(bottom: 1)
          Button("OK") { send(.confirmationClosed) }
        }
      }
    }
    .padding(1)
  }
}
