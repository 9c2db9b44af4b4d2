import FacetServer
import FacetWire

/// Lists what a tab may ask. Whatever is not named here is refused, be it added to the protocol later.
final class TabMethods: RequestFilter {
  /// The most rows that a tab may have built for one list.
  private static let windowLimit = 1_000

  private let viewer: Viewer
  private let access: Access
  private let steps: ActionSteps

  init(_ viewer: Viewer, access: Access) {
    self.viewer = viewer
    self.access = access
    steps = ActionSteps(viewer)
  }

  func admit(_ method: String, _ params: Params, reply: @escaping Reply) throws(FacetError) -> Params? {
    switch (method, access) {
    case ("ping", _): return try Params([:])
    case ("subscribe", _), ("unsubscribe", _):
      return try Params(["feature": .string(feature(in: params).id), "state": false])
    case ("event", _) where params["type"] == "window":
      guard params["value"]?["count"]?.int ?? 0 <= Self.windowLimit else {
        throw FacetError(.tooLarge, "a window holds at most \(Self.windowLimit) rows")
      }
      _ = try feature(in: params)
      return params
    case ("event", .control): return try merged(params, for: feature(in: params))
    case ("send", .control):
      _ = try feature(in: params)
      return params
    case ("prepare", .control):
      try steps.prepare(params.string("action"), of: feature(in: params), reply: reply)
    case ("proceed", .control): reply(.success(try steps.proceed(params)))
    case (_, .view): throw FacetError(.denied, "this address can only look")
    case (_, .control): throw FacetError(.denied, "a browser may not call \(method.quoted)")
    }
    return nil
  }

  /// Not the instances that other clients have opened, which a viewer could otherwise name.
  private func feature(in params: Params) throws(FacetError) -> Pane {
    let id = try params.string("feature")
    guard let feature = viewer.features.first(where: { $0.id == id }) else {
      throw FacetError(.notFound, "unknown feature \(id.quoted)")
    }
    return feature
  }

  /// A field's `change` says what text it was made from, which may no longer be the field's.
  private func merged(_ params: Params, for feature: Pane) throws(FacetError) -> Params {
    guard let before = params["before"]?.string, let after = params["value"]?.string else { return params }
    let target = try params.string("target")
    guard let field = feature.root.first(where: { $0.id == target }) else { return params }
    let text = TextEdit(from: before, to: after).applied(to: field.props["text"]?.string ?? "")
    return try Params([
      "feature": .string(feature.id), "target": .string(target), "type": params["type"] ?? .null,
      "value": .string(text),
    ])
  }
}
