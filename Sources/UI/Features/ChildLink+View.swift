extension Child where Content: Feature {
  /// The child's view, or nothing while it is absent. It is rendered again only when the child's state changes.
  public func view(_ state: Content.State?, send: Send<Action>) -> some View {
    Group {
      if let state {
        let identity = ChildIdentity(state)
        ChildView(model, state, send.scoped(to: ChildKey(link: key, id: AnyID(identity)), embed))
          .key(identity.id?.base ?? AnyHashable(""))
      }
    }
  }
}

extension Children where Content: Feature {
  /// One child's view, for a `ForEach` or a `List`. It is rendered again only when that child's state changes.
  public func view(_ state: Content.State, send: Send<Action>) -> some View {
    let id = state.id
    return ChildView(
      model, state, send.scoped(to: ChildKey(link: key, id: AnyID(id))) { [embed] in embed(id, $0) })
  }
}

extension StackChildren where Content: Feature {
  /// One screen's view. It is rendered again only when that screen's state changes.
  public func view(_ state: Content.State, id: Int, send: Send<Action>) -> some View {
    ChildView(model, state, send.scoped(to: ChildKey(link: key, id: AnyID(id))) { [embed] in embed(id, $0) })
      .key(id)
  }
}

struct ChildView<Shown: Feature>: Component, Equatable {
  let feature: Shown
  let state: Shown.ViewState
  let send: Send<Shown.Action>

  init(_ feature: Shown, _ state: Shown.State, _ send: Send<Shown.Action>) {
    self.feature = feature
    self.state = feature.present(state)
    self.send = send
  }

  func render(_ hooks: Hooks) -> some View { feature.view(state, send: send) }

  static func == (left: Self, right: Self) -> Bool { left.state == right.state && left.send == right.send }
}
