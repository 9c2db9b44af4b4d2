import FacetUI

/// A form for one customer. Its parent acts on `finished`.
struct Editor: Feature {
  struct State: Codable, Equatable {
    var customer: Customer
    @Transient var saving = Loadable<Done>()
    @Transient var isAsking = false
  }

  enum Action: Codable {
    case edited(Customer)
    case submitted, finished
    case answered(isAgreed: Bool)
  }

  let initialState = State(customer: Customer(id: 0))

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .edited(let customer): state.customer = customer
    case .submitted: state.isAsking = true
    case .answered(let isAgreed):
      state.isAsking = false
      guard isAgreed else { break }
      return load(\.saving, then: .finished) { [state] in
        try await $0.request(SaveCustomer(customer: state.customer))
      }
    case .finished: break
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let customer = send.binding(state.customer, Action.edited)
    Form(isSubmitting: state.saving.isLoading, failure: state.saving.error, onSubmit: { send(.submitted) }) {
      FormField("Name", text: customer.name).required()
      FormField("Plan", selection: customer.plan, options: ["Free", "Team"])
      FormField("Invoiced", isOn: customer.isInvoiced).help("Pays by bank transfer.")
      FormField("Seats", number: customer.seats).check(state.customer.seats > 0, or: "It needs at least one.")
    }
    .padding(top: 1)
    if state.isAsking {
      ConfirmDialog("Change \(state.customer.name)?", button: "Change") { send(.answered(isAgreed: $0)) }
    }
  }
}
