extension FlowDriver {
  /// Whether a strict flow would fail at a `restart` now.
  package var wouldLoseState: Bool { (try? verifySavedStates()) == nil }

  /// Fails if a state that the flow gives a feature has a misspelt field, which restoring would ignore.
  func verifyNames(in snapshot: Snapshot?, of feature: Pane) throws {
    guard let snapshot, let slip = (feature.running as? any TypedRunner)?.slip(in: snapshot) else { return }
    throw StepFailure("in the state that is given to \(feature.id.quoted), \(slip)", cause: .check)
  }

  /// Saves and restores the state of each feature that persists, and fails if it does not come back the same.
  func verifySavedStates() throws {
    for feature in startedFeatures where feature.entry.persists {
      guard let running = feature.running as? any TypedRunner else { continue }
      let message = "the saved state of \(feature.id.quoted) does not come back the same"
      let loss: LostField?
      do {
        loss = try running.fieldLostInSaving(path: feature.id)
      } catch {
        throw StepFailure(message, details: ["it cannot be saved and read again: \(error.message.abridged)"])
      }
      guard let loss else { continue }
      throw StepFailure(
        message,
        details: [
          "  before: \(loss.path) = \(loss.before.json.abridged)",
          "restored: \(loss.path) = \(loss.after.json.abridged)",
          "see that it is among the CodingKeys, or, if it is not meant to be saved, mark it @Transient",
        ])
    }
  }
}

extension TypedRunner {
  /// A state of an earlier version has the fields of its time.
  fileprivate func slip(in snapshot: Snapshot) -> String? {
    guard snapshot.version > store.model.migrations.count else { return nil }
    return Schema(of: Running.State.self).slip(in: snapshot.state)
  }

  fileprivate func fieldLostInSaving(path: String) throws(FacetError) -> LostField? {
    let state = store.state
    var snapshot = try store.model.snapshot(of: state, plugin: "")
    do {
      // The database holds JSON, which cannot say all that a value can.
      snapshot.state = try Value(json: snapshot.state.json)
    } catch {
      throw FacetError(error)
    }
    let (restored, repairs) = try store.model.restore(snapshot)
    if let repairs { throw FacetError(.invalid, repairs) }
    return LostField(from: state, to: restored, at: path)
  }
}

/// The innermost part of a state that saving and restoring has changed.
///
/// Stored properties are compared, not only the whole's encoding, which would say nothing of one that it omits.
private struct LostField {
  let path: String
  let before: Value
  let after: Value

  init?(from old: Any, to new: Any, at path: String) {
    guard !(type(of: old) is any Unsaved.Type), (old as? any Equatable)?.isEqual(to: new) != true,
      let before = Self.saved(old), let after = Self.saved(new)
    else { return nil }
    let (oldParts, newParts) = (Self.parts(of: old), Self.parts(of: new))
    // A struct that is saved as a single value, such as a date or a document, answers for its own insides.
    let isOpaque =
      before.object == nil && before.array == nil && Mirror(reflecting: old).displayStyle == .struct
    if !isOpaque, oldParts.map(\.step) == newParts.map(\.step) {
      for (old, new) in zip(oldParts, newParts) {
        guard let inner = LostField(from: old.value, to: new.value, at: path + old.step) else { continue }
        self = inner
        return
      }
    }
    guard before != after else { return nil }
    (self.path, self.before, self.after) = (path, before, after)
  }

  private static func saved(_ value: Any) -> Value? {
    (value as? any Encodable).flatMap { try? Value(encoding: $0, omittingUnsaved: true) }
  }

  private static func parts(of value: Any) -> [(step: String, value: Any)] {
    let mirror = Mirror(reflecting: value)
    switch mirror.displayStyle {
    case .optional: return mirror.children.map { ("", $0.value) }
    case .collection: return mirror.children.enumerated().map { ("[\($0)]", $1.value) }
    case .set:
      let sorted = mirror.children.map { (json: saved($0.value)?.json ?? "", value: $0.value) }
        .sorted { $0.json < $1.json }
      return sorted.enumerated().map { ("[\($0)]", $1.value) }
    case .dictionary:
      let entries = mirror.children.compactMap { $0.value as? (key: Any, value: Any) }
      return entries.map { ("[\(saved($0.key)?.json ?? "")]", $0.value) }.sorted { $0.step < $1.step }
    case .struct, .tuple:
      return mirror.children.map { (".\($0.label?.trimmingPrefix(".") ?? "")", $0.value) }
    case .enum:
      return mirror.children.flatMap { label, payload in
        // A tuple cannot be encoded, so its elements stand for it.
        let values = Mirror(reflecting: payload).displayStyle == .tuple ? parts(of: payload) : [("", payload)]
        return values.map { (".\(label ?? "")\($0.step)", $0.value) }
      }
    default: return []
    }
  }
}
