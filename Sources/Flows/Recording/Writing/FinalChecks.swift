import FacetWorkspace

/// The checks at the end of a recording.
struct FinalChecks {
  /// About how much of a feature's state is checked, in bytes of JSON.
  private static let stateBudget = 800
  private static let textLimit = 6

  /// The features whose state a replay does not repeat.
  let altered: [String]
  var screen: [String] = []
  var status: Int?

  /// What can be said while the run goes on.
  var provisional: RecordedStep { .step("exited", status.map(Value.int) ?? false) }

  func checks(of viewer: Viewer, mask: SecretMask) -> [RecordedStep] {
    let features = viewer.features.filter { !altered.contains($0.id) }
    let texts = visibleTexts(of: features, mask: mask)
    let states = features.compactMap { feature in
      (try? feature.state).flatMap { Self.excerpt(of: $0, budget: Self.stateBudget, mask: mask) }
        .flatMap { $0 == [:] || $0.isNull ? nil : (feature.id, $0) }
    }
    var checks = texts.isEmpty ? [] : [RecordedStep.step("see", .array(texts))]
    if !states.isEmpty { checks.append(.step("state", .object(Value.Object(states)))) }
    return checks + (status != nil || checks.isEmpty ? [provisional] : [])
  }

  /// Only the features' own text: borders and marks depend on what the terminal could show.
  private func visibleTexts(of features: [Pane], mask: SecretMask) -> [Value] {
    guard !screen.isEmpty else { return [] }
    var seen: Set<String> = []
    let texts = features.flatMap { $0.root.all { $0.kind == .text } }.compactMap { $0.props["text"]?.string }
    let shown = texts.filter { text in
      text.contains { $0.isLetter || $0.isNumber } && !mask.touches(.string(text))
        && screen.contains { $0.contains(text) } && seen.insert(text).inserted
    }
    return shown.prefix(Self.textLimit).map(Value.string)
  }

  /// As much of a value as fits, its smaller parts first, and nothing that holds a secret.
  private static func excerpt(of value: Value, budget: Int, mask: SecretMask) -> Value? {
    if value.json.utf8.count <= budget, !mask.touches(value) { return value }
    if let elements = value.array, elements.count * 20 <= budget {
      // A list is checked whole, so an element that cannot be shortened takes all the others with it.
      let excerpts = elements.compactMap {
        excerpt(of: $0, budget: budget / elements.count, mask: mask) ?? $0.object.map { _ in [:] }
      }
      return excerpts.count == elements.count ? .array(excerpts) : nil
    }
    guard let members = value.object else { return nil }
    var (kept, remaining) = (Value.Object(), budget)
    let bySize = members.map { (key: $0.key, value: $0.value, size: $0.value.json.utf8.count) }.sorted {
      $0.size < $1.size
    }
    for (key, member, _) in bySize where remaining > 0 && mask.masked(key) == key {
      kept[key] = excerpt(of: member, budget: remaining - key.utf8.count, mask: mask)
      remaining -= kept[key].map { $0.json.utf8.count + key.utf8.count } ?? 0
    }
    return kept.isEmpty
      ? nil : .object(Value.Object(members.keys.compactMap { key in kept[key].map { (key, $0) } }))
  }
}
