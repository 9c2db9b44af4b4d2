import FacetCRescue
import FacetSystem

/// Keeps note of which feature and action each thread runs, so that a crash or a hang can name them.
package struct FeatureTracker: UpdateWatcher {
  fileprivate final class AppliedAction {
    let action: any Encodable

    init(_ action: any Encodable) { self.action = action }
  }

  private let keepsLastAction: Bool

  /// With `keepsLastAction`, a worker's report can name it for a crash in a view or an effect.
  package init(keepsLastAction: Bool = false) { self.keepsLastAction = keepsLastAction }

  package static func forgetLastAction() { release(facet_exchange_last_action(nil)) }

  /// From now on a crash or a call to `exit` restores the terminal, ends the programs and names the feature.
  package static func handleCrashes() {
    facet_rescue_on_crash { pointer in
      let action = Unmanaged<AppliedAction>.fromOpaque(pointer).takeUnretainedValue().action
      return (try? Value(encoding: action)).flatMap { $0.string ?? $0.caseName }.flatMap {
        UnsafePointer(strdup($0.printable))
      }
    }
  }

  package func enter(feature: String, action: (any Codable & Sendable)?) {
    let applied = action.map { Unmanaged.passRetained(AppliedAction($0)) }
    if !feature.withCString({ facet_feature_enter($0, applied?.toOpaque()) }) { applied?.release() }
  }

  package func leave() {
    guard let action = facet_feature_leave() else { return }
    Self.release(keepsLastAction ? facet_exchange_last_action(action) : action)
  }

  private static func release(_ action: UnsafeMutableRawPointer?) {
    action.map { Unmanaged<AppliedAction>.fromOpaque($0) }?.release()
  }
}

extension Value {
  /// The name of an encoded action, then that of a child's inside it. Arguments are left out: they may be secret.
  fileprivate var caseName: String? {
    guard let members = object, members.count == 1, let fields = members[0].value.object else { return nil }
    let inner = fields.last.flatMap { $0.key == "action" || $0.key.first == "_" ? $0.value.caseName : nil }
    return members[0].key + (inner.map { "." + $0 } ?? "")
  }
}
