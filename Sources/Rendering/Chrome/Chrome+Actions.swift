/// A public action of one feature.
struct Offer {
  let action: Manifest.Action
  let feature: MountedFeature

  var label: String { "\(feature.title): \(action.name.inWords)" }

  /// A process plugin does not say what its actions take.
  var hasUnknownArguments: Bool { feature.plugin.reflection == nil }

  /// Slow, as it is derived from the action's type.
  var arguments: [Schema.Field] { feature.plugin.reflection?.actions().fields(of: action.name) ?? [] }
}

extension Chrome {
  /// Sends an action for its key, and asks for arguments only if it cannot do without. Returns whether it was sent.
  @discardableResult
  func start(_ offer: Offer) -> Bool {
    do {
      try send(offer, arguments: [:])
      return true
    } catch {
      if !ask(for: offer.arguments, of: offer) { warn("\(offer.label): \(error)") }
      return false
    }
  }

  /// Shows the action's feature, and sends the action once it has any arguments that it takes.
  func choose(_ offer: Offer) {
    reveal(feature: offer.feature.id)
    if !ask(for: offer.arguments, of: offer) { start(offer) }
  }

  func askForJSON(_ offer: Offer) {
    reveal(feature: offer.feature.id)
    ask(for: [Schema.Field(name: "arguments", schema: .map(.any))], of: offer) { typed throws(FacetError) in
      guard let arguments = typed["arguments"]?.object else {
        throw FacetError(.invalid, #"write a JSON object, such as {"name": "value"}"#)
      }
      return arguments
    }
  }

  /// Opens a form if there is anything to ask, and returns whether there was.
  @discardableResult
  private func ask(
    for fields: [Schema.Field], of offer: Offer,
    arguments: @escaping (Value.Object) throws(FacetError) -> Value.Object = { $0 }
  ) -> Bool {
    guard !fields.isEmpty else { return false }
    open(
      ArgumentForm(title: offer.label, help: offer.action.help, fields: fields) {
        [unowned self] typed throws(FacetError) in
        try send(offer, arguments: arguments(typed))
        overlay = nil
      })
    return true
  }

  private func send(_ offer: Offer, arguments: Value.Object) throws(FacetError) {
    let task = try offer.feature.send(offer.action.name, arguments: arguments)
    // Waiting for a frame would slow a run of keys to the rate of frames.
    if isAwaitingView { task.whenSettled { [errands] in errands.post { $0.releaseHeldInputs() } } }
    guard offer.action.returns != nil else { return }
    task.whenSettled { [errands] in
      guard let reply = try? task.answer?.value else { return }
      errands.post { $0.post(.reply, reply.string ?? reply.json) }
    }
  }
}
