import FacetWorkspace

/// What a client that shows a viewer holds of it, from which the next patch is made.
final class ViewerFeed {
  private let viewer: Viewer
  private let messageLimit: Int
  private var known: (value: Value, changeCount: Int)

  init(of viewer: Viewer, messageLimit: Int) {
    (self.viewer, self.messageLimit) = (viewer, messageLimit)
    known = (Self.describe(viewer, messageLimit: messageLimit), viewer.changeCount)
  }

  /// The result of `show`.
  var value: Value { known.value }
  var isStale: Bool { known.changeCount != viewer.changeCount }

  /// The notification that brings the client up to date, if it is not.
  func takeChange() -> Message? {
    guard isStale else { return nil }
    let new = Self.describe(viewer, messageLimit: messageLimit)
    var patch = Patch()
    new.addChanges(since: exchange(&known, with: (new, viewer.changeCount)).value, to: &patch)
    return patch.operations.isEmpty ? nil : .notification("shown", ["patch": .array(patch.operations)])
  }

  private static func describe(_ viewer: Viewer, messageLimit: Int) -> Value {
    let (path, outline) = (viewer.focusPath, viewer.outline)
    let keys = viewer.boundKeys(at: path)
    let names: ([Key]) -> Value = { .array($0.map { .string($0.description) }) }
    return [
      "name": .string(viewer.factory.name), "canControl": .bool(!viewer.onlyLooks),
      "messageLimit": .int(messageLimit),
      "theme": .object(viewer.theme), "features": outline["features"] ?? [],
      "person": ["name": .string(viewer.person.name), "access": .string(viewer.person.access.name)],
      "pages": outline["pages"] ?? [], "page": .int(viewer.page), "isZoomed": .bool(viewer.isZoomed),
      "trail": .array(viewer.trail.map(describe)), "address": .string(viewer.address),
      "actions": .object(Value.Object(viewer.visibleFeatures.map { ($0.id, describeActions(of: $0)) })),
      "alertingPages": .array(
        viewer.pages.indices.filter { viewer.isAlerting(viewer.pages[$0]) }.map(Value.int)),
      "focus": [
        "feature": viewer.focusedID.map(Value.string) ?? .null,
        "node": viewer.focusedFeature?.focusedNode.map(Value.string) ?? .null,
        "request": .int(viewer.focusRequestCount),
      ],
      "moment": .int(viewer.moment), "keys": names(keys),
      "claims": names(keys.filter { viewer.claims($0, at: path) }),
      "hints": .array(
        viewer.hints(at: path).local.map { ["keys": .string($0.keys), "action": .string($0.action)] }),
      "commands": .array(
        viewer.commands.map { ["name": .string($0.name), "keys": .array($0.keys.map(Value.string))] }),
      "notices": .array(viewer.notices.map(describe)), "droppedNotices": .int(viewer.droppedNoticeCount),
      "overlay": viewer.overlay.map(describe) ?? .null,
    ]
  }

  private static func describe(_ waypoint: Viewer.Waypoint) -> Value {
    [
      "page": .int(waypoint.page), "title": .string(waypoint.title),
      "row": waypoint.row.map(Value.string) ?? .null,
    ]
  }

  /// The config's, and those of the plugin's that are worth a key. The palette has the rest.
  private static func describeActions(of pane: Pane) -> Value {
    let offered = pane.actions.filter {
      !$0.keys.isEmpty || pane.configAction(named: $0.name) != nil || $0.name == "mark" && pane.usesMarks
    }
    return .array(
      offered.map { action in
        [
          "name": .string(action.name), "label": .string(action.label),
          "key": action.keys.first.map(Value.string) ?? .null, "isOnRow": .bool(action.isOnRow),
          "asksFirst": .bool(action.asksFirst),
        ]
      })
  }

  private static func describe(_ notice: Notice) -> Value {
    [
      "id": .int(notice.id), "kind": .string(notice.kind.name), "label": .string(notice.label),
      "text": .string(notice.text),
      "isUrgent": .bool(notice.isUrgent), "hasOutput": .bool(notice.hasOutput),
    ]
  }

  private static func describe(_ overlay: Overlay) -> Value {
    [
      "id": .int(overlay.id), "kind": .string(overlay.kind.name), "title": .string(overlay.title),
      "view": overlay.root.value,
    ]
  }
}
