import Observation

/// A child as its parent has it, whatever its type.
@MainActor
private protocol ObservedChild: AnyObject {
  /// Returns false if the state is another model's, as when a screen has been replaced.
  func show(erased state: any Sendable) -> Bool
  func leave()
}

/// What is shown of one model, and who has read which part of it. It lasts as long as that model's state does.
@MainActor
final class ObservedModel<Shown: Model>: Observable, ObservedChild {
  /// A sample of the view state has no state behind it.
  typealias Frame = (state: Shown.State?, viewState: Shown.ViewState)
  typealias Link = ChildLink<Shown.State, Shown.Action>

  /// What the registrar knows a part by, and how to tell whether that part has changed.
  private struct Watched {
    let token: KeyPath<ObservedModel, Int>
    let differs: (Frame, Frame) -> Bool
  }

  private struct Member: Equatable {
    let id: AnyHashable
    let model: ObjectIdentifier
  }

  /// The children of one link.
  @MainActor
  private final class Branch {
    let link: Link
    var members: [Member] = []
    var present: [AnyHashable: (model: any Model, state: any Sendable)] = [:]
    /// Those that have been asked for.
    var observed: [AnyHashable: any ObservedChild] = [:]

    init(_ link: Link) { self.link = link }

    /// Returns the members, and leaves it to the caller to tell of their change.
    func follow(_ state: Shown.State) -> [Member] {
      var members: [Member] = []
      present.removeAll(keepingCapacity: true)
      for child in link.presentChildren(state) {
        // Of two with one id, only the first is run.
        guard let id = child.id as? AnyHashable, present[id] == nil else { continue }
        members.append(Member(id: id, model: ObjectIdentifier(type(of: child.model))))
        present[id] = (child.model, child.state)
      }
      for (id, child) in observed {
        if present[id].map({ child.show(erased: $0.state) }) != true {
          observed.removeValue(forKey: id)?.leave()
        }
      }
      return members
    }
  }

  private enum Part: Hashable {
    case presence
    case children(ChildKey.Link)
  }

  let model: Shown?
  /// The one that was last handed out, so that asking again gives the same.
  weak var viewModel: ViewModel<Shown>?
  private(set) var frame: Frame
  /// Absent for a sample, and once the model has gone, as its actions would reach whatever has taken its place.
  private(set) var send: ((Shown.Action) -> EventTask)?
  private let registrar = ObservationRegistrar()
  private var watched: [AnyHashable: Watched] = [:]
  private var branches: [ChildKey.Link: Branch] = [:]

  init(_ model: Shown, state: Shown.State, send: ((Shown.Action) -> EventTask)?) {
    (self.model, frame, self.send) = (model, (state, model.present(state)), send)
  }

  init(showing viewState: Shown.ViewState) { (model, frame) = (nil, (nil, viewState)) }

  /// Makes the current observer depend on a part. With no `differs`, only ``wake(_:)`` says that it has changed.
  func access(_ part: some Hashable, differs: @escaping (Frame, Frame) -> Bool = { _, _ in false }) {
    let known = watched[part] ?? Watched(token: \.[token: watched.count], differs: differs)
    watched[part] = known
    registrar.access(self, keyPath: known.token)
  }

  func wake(_ part: some Hashable, change: () -> Void = {}) {
    guard let token = watched[part]?.token else { return change() }
    registrar.withMutation(of: self, keyPath: token, change)
  }

  func show(_ state: Shown.State) {
    guard let model, state != frame.state else { return }
    let next: Frame = (state, model.present(state))
    let changed = watched.values.filter { $0.differs(frame, next) }
    for part in changed { registrar.willSet(self, keyPath: part.token) }
    let old = exchange(&frame, with: next).state
    for part in changed { registrar.didSet(self, keyPath: part.token) }
    for (key, branch) in branches where old.map({ branch.link.hasSameChildren($0, state) }) != true {
      let members = branch.follow(state)
      if members != branch.members { wake(Part.children(key)) { branch.members = members } }
    }
  }

  /// The ids of a link's children. The current observer depends on them, and on nothing in those children.
  func ids(in link: Link) -> [AnyHashable] {
    access(Part.children(link.key))
    return branch(link).members.map(\.id)
  }

  /// One child, if it is there and of this type. The current observer depends only on its being there.
  func child<Content: Model>(
    _ id: AnyHashable, in link: Link, embed: @escaping (Content.Action) -> Shown.Action
  ) -> ObservedModel<Content>? {
    let branch = branch(link)
    guard let model = branch.present[id]?.model as? Content,
      let state = branch.present[id]?.state as? Content.State
    else {
      access(Part.children(link.key))
      return nil
    }
    let child =
      branch.observed[id] as? ObservedModel<Content>
      ?? ObservedModel<Content>(model, state: state) { [weak self] in self?.send?(embed($0)) ?? .done }
    branch.observed[id] = child
    child.access(ObservedModel<Content>.Part.presence)
    return child
  }

  fileprivate func show(erased state: any Sendable) -> Bool { (state as? Shown.State).map(show) != nil }

  fileprivate func leave() { wake(Part.presence) { send = nil } }

  private nonisolated subscript(token number: Int) -> Int { number }

  private func branch(_ link: Link) -> Branch {
    if let known = branches[link.key] { return known }
    let branch = Branch(link)
    branch.members = frame.state.map(branch.follow) ?? []
    branches[link.key] = branch
    return branch
  }
}
