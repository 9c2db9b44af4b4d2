/// What one person may see and do under one configuration. Every way in asks this, and nothing else decides.
final class Permissions {
  let person: Person
  /// The features whose data must not reach them: by an `allow`, by their pages', or by what they follow.
  private var denied: Set<String> = []
  private var closedPages: Set<String> = []
  private let configuration: Configuration

  init(of person: Person, in configuration: Configuration) {
    (self.person, self.configuration) = (person, configuration)
    guard !person.isOwner else { return }
    // Each denial may lead to more.
    var count = -1
    while exchange(&count, with: denied.count + closedPages.count) != denied.count + closedPages.count {
      closedPages.formUnion(configuration.pages.filter { !mayEnter($0) }.map(\.title))
      let open = configuration.pages.filter { !closedPages.contains($0.title) }.flatMap(\.features)
      denied.formUnion(Set(configuration.pages.flatMap(\.features)).subtracting(open))
      let barred = configuration.instances.filter {
        !person.isAmong($0.allowed) || !denied.isDisjoint(with: $0.followedFeatures)
      }
      denied.formUnion(barred.map(\.id))
    }
  }

  /// A link must not open a hidden page to which every `go` is barred.
  private func mayEnter(_ page: WorkspacePage) -> Bool {
    guard person.isAmong(page.allowed) else { return false }
    guard page.isHidden else { return true }
    let ways = configuration.instances.flatMap { instance in
      instance.actions.filter { $0.destination == page.title }.map {
        mayUse(instance.id) && person.isAmong($0.allowed)
      }
    }
    return ways.isEmpty || ways.contains(true)
  }

  var mayAct: Bool { person.access == .control }

  /// Whether they may hear a warning that could be about anything.
  var hearsAll: Bool {
    mayAct && denied.isEmpty
      && (person.isOwner
        || configuration.instances.allSatisfy { all in all.actions.allSatisfy { mayRun($0, of: all.id) } })
  }

  func mayUse(_ feature: String) -> Bool { !denied.contains(feature) }

  /// The pages that they may see, with the features that they may.
  func pages(among all: [WorkspacePage]) -> [WorkspacePage] {
    guard !person.isOwner else { return all }
    let kept = all.compactMap { page -> WorkspacePage? in
      guard !closedPages.contains(page.title), let layout = page.layout.keeping(mayUse) else { return nil }
      var page = page
      (page.layout, page.bar) = (layout, page.bar.filter(mayUse))
      return page.isHidden && person.access == .watch ? nil : page
    }
    return kept.allSatisfy(\.isHidden) ? [] : kept
  }

  /// Whether they may hear of somebody's running an action. One whose values come from a feature that follows
  /// `${viewer.name}` is about rows that may be that person's alone.
  func mayHear(of action: ConfigAction, of feature: String, by other: Person) -> Bool {
    guard mayAct, mayRun(action, of: feature) else { return false }
    guard !person.isOwner, other.name != person.name else { return true }
    var (used, count) = (Set(action.usedFeatures).subtracting([Person.referenceName]), 0)
    while exchange(&count, with: used.count) != used.count {
      used.formUnion(configuration.instances.filter { used.contains($0.id) }.flatMap(\.followedFeatures))
    }
    return !used.contains(Person.referenceName)
  }

  /// They must also be allowed all that it reads, and all that it leads to.
  func mayRun(_ action: ConfigAction, of feature: String) -> Bool {
    guard !person.isOwner else { return true }
    // A job may be older than the configuration.
    let current = configuration.instances.first { $0.id == feature }?.action(named: action.name)
    guard person.isAmong(current?.allowed), mayAct || person.access == .browse && action.kind == .go,
      person.isAmong(action.allowed),
      denied.isDisjoint(with: action.usedFeatures + [feature])
    else { return false }
    if let title = action.destination {
      return pages(among: configuration.shownPages()).contains { $0.title == title }
    }
    guard let (id, name) = action.recipient, !action.isGuard(of: feature) else { return true }
    let sent = configuration.instances.first { $0.id == id }?.action(named: name)
    return sent.map { mayRun($0, of: id) } ?? true
  }
}

extension FacetError {
  static func notAllowed(_ action: String, to person: Person) -> FacetError {
    person.access == .browse
      ? .onlyBrowsing : FacetError(.denied, "\(person.name) may not run \(action.quoted)")
  }
}
