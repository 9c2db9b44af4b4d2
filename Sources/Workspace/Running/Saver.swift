/// Writes the state of changed features to a store, away from the thread that draws. Any thread may use it.
package final class Saver: Sendable {
  typealias Key = FeatureInstance.Key

  private struct Backlog {
    /// Each with the name that its state is saved under.
    var features: [Key: (runner: any FeatureRunner, name: String)] = [:]
    /// Few enough that a scan is quicker than the hashing that every action would pay for.
    var unsaved: [Key] = []
    /// When the first of them changed.
    var firstChange = ContinuousClock.now
    var hasThread = false
    var isClosed = false
  }

  /// Changes are gathered for this long. It leaves time to encode and write within the promised 250 ms.
  private static let gatheringTime = Duration.milliseconds(80)
  private static let retryInterval = Duration.seconds(1)

  private let store: any StateStore
  private let notices: Notices
  private let savesInBackground: Bool
  private let backlog = Condition(Backlog())
  /// What the store holds. It is locked from taking a snapshot to writing it, so that an older one never lands on a newer.
  private let written = Locked<[Key: Snapshot]>([:])

  init(store: any StateStore, notices: Notices, savesInBackground: Bool) {
    self.store = store
    self.notices = notices
    self.savesInBackground = savesInBackground
    store.sendWarnings { notices.warn($0) }
  }

  /// Starts a feature from its saved state. State that does not wholly fit is set aside, and the feature
  /// goes on with what does.
  ///
  /// One that `hasTwins` shares its saved state with other viewers' instances: it starts from the last that any saved,
  /// and is written only once it has changed, so that an idle viewer never undoes another's choice.
  func restore(
    _ id: Key, named name: String, plugin: String, hasTwins: Bool,
    start: (Snapshot?) throws -> any FeatureRunner
  ) throws -> any FeatureRunner {
    let reason: String
    var mended: (any FeatureRunner)?
    do {
      if hasTwins, backlog.read({ all in all.unsaved.contains { all.features[$0]?.name == name } }) {
        try? flush()
      }
      let snapshot = try load(name, plugin: plugin)
      let feature = try start(snapshot)
      guard let repairs = feature.repairs else {
        let known = hasTwins ? (try? feature.snapshot()) ?? snapshot : snapshot
        written.withLock { $0[id] = known }
        return track(feature, as: id, named: name)
      }
      (reason, mended) = (repairs, feature)
    } catch let error as UnusableSnapshot {
      reason = error.description
    }
    written.withLock { $0[id] = nil }
    let problem =
      "the saved state of \(id.feature.quoted) cannot be used\(mended == nil ? "" : " as it is") (\(reason))"
    let subject = mended == nil ? "it" : "the rest is kept, and the original"
    do throws(FacetError) {
      notices.warn(
        "\(problem); \(subject) was set aside \(try store.setAside(feature: name, reason: reason))")
    } catch {
      notices.warn("\(problem); \(subject) could not be set aside (\(error)), so changes will not be saved")
      return try mended ?? start(nil)
    }
    defer { if mended != nil { noteChange(of: id) } }
    return track(try mended ?? start(nil), as: id, named: name)
  }

  func noteChange(of id: Key) {
    // Waking the thread for each of a burst of changes would cost more than the changes do.
    guard !backlog.read({ $0.unsaved.contains(id) }) else { return }
    let needsThread = backlog.withLock { backlog in
      if backlog.unsaved.isEmpty { backlog.firstChange = .now }
      backlog.unsaved.append(id)
      return savesInBackground && !exchange(&backlog.hasThread, with: true)
    }
    guard needsThread else { return }
    do {
      try WorkerThread.start { [self] in saveUntilClosed() }
    } catch {
      notices.warn("state will be saved only on exit: \(error)")
    }
  }

  /// Follows a feature that has taken over another's state, unless the other was not being saved.
  func replace(_ id: Key, with feature: any FeatureRunner) {
    backlog.withLock { $0.features[id]?.runner = feature }
  }

  /// Stops following a feature. Changes that were not flushed first are lost.
  func forget(_ id: Key) {
    backlog.withLock {
      $0.features[id] = nil
      $0.unsaved.removeAll { $0 == id }
    }
    written.withLock { $0[id] = nil }
  }

  /// Writes every change now. What fails stays due.
  package func flush() throws(FacetError) {
    try written.withLock { written throws(FacetError) in
      let due = backlog.withLock { backlog in
        let due = backlog.unsaved.compactMap { id in backlog.features[id].map { (id, $0) } }
        backlog.unsaved.removeAll { id in due.contains { $0.0 == id } }
        return due
      }
      var snapshots: [(id: Key, name: String, snapshot: Snapshot)] = []
      var failure: (features: [Key], error: FacetError)?
      // One feature that cannot be encoded must not keep the others from being saved.
      for (id, feature) in due {
        do throws(FacetError) {
          guard let snapshot = try feature.runner.snapshot(), snapshot != written[id] else { continue }
          try snapshot.state.checkIsSavable()
          snapshots.append((id, feature.name, snapshot))
        } catch {
          failure = (
            (failure?.features ?? []) + [id], FacetError(error.code, "\(id.feature.quoted): \(error)")
          )
        }
      }
      do throws(FacetError) {
        if !snapshots.isEmpty { try store.save(Dictionary(snapshots.map { ($0.name, $0.snapshot) }) { $1 }) }
        for saved in snapshots { written[saved.id] = saved.snapshot }
      } catch {
        failure = (due.map(\.0), error)
      }
      guard let failure else { return }
      backlog.withLock { backlog in
        backlog.unsaved += failure.features.filter { !backlog.unsaved.contains($0) }
      }
      throw FacetError(failure.error.code, "state was not saved: \(failure.error)")
    }
  }

  func close() { backlog.withLock { $0.isClosed = true } }

  private func load(_ id: String, plugin: String) throws -> Snapshot? {
    let snapshot: Snapshot?
    do {
      snapshot = try store.load(feature: id)
    } catch {
      throw error.code == .invalid ? UnusableSnapshot(error.message) : error
    }
    if let owner = snapshot?.plugin, owner != plugin {
      throw UnusableSnapshot("it belongs to the plugin \(owner.quoted)")
    }
    return snapshot
  }

  private func track(_ feature: any FeatureRunner, as id: Key, named name: String) -> any FeatureRunner {
    backlog.withLock { $0.features[id] = (feature, name) }
    return feature
  }

  private func saveUntilClosed() {
    var isFailing = false
    while true {
      backlog.wait { backlog in backlog.isClosed || backlog.unsaved.contains { backlog.features[$0] != nil } }
      // What changed during the last save has waited already.
      let pause = isFailing ? Self.retryInterval : backlog.read(\.firstChange) + Self.gatheringTime - .now
      guard !backlog.wait(timeout: pause, until: \.isClosed) else { return }
      do {
        try flush()
        if isFailing { notices.warn("state is being saved again") }
        isFailing = false
      } catch {
        if !isFailing { notices.warn("\(error); trying again") }
        isFailing = true
      }
    }
  }
}
