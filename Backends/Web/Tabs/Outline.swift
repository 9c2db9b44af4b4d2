import FacetServer
import FacetWorkspace

/// All that the page draws around the features' views. Every tab is sent the same one.
final class Outline {
  private let revision: Int
  private let titles: [String]
  private let common: Value.Object
  private let keys: Value.Object

  init(of viewer: Viewer) {
    revision = viewer.revision
    titles = viewer.features.map(\.title)
    let inks = viewer.configuration.theme.inks
    var common = viewer.outline.object ?? [:]
    common["name"] = .string(viewer.factory.name)
    common["startPage"] = viewer.factory.startPage.map(Value.string)
    common["focus"] = .array(viewer.pages.map { $0.focus.map(Value.string) ?? .null })
    common["theme"] = .object(viewer.theme)
    common["isMonochrome"] = .bool(inks.isEmpty)
    self.common = common
    keys = [
      "commands": .array(viewer.commands.map { .object($0.members) }),
      "actions": .object(Value.Object(viewer.features.map { ($0.id, .array($0.describedActions)) })),
    ]
  }

  func isCurrent(in viewer: Viewer) -> Bool {
    revision == viewer.revision && titles.elementsEqual(viewer.features.lazy.map(\.title))
  }

  func value(for access: Access, in viewer: Viewer) -> Value {
    var members = common
    if viewer.onlyLooks {
      for (name, value) in viewer.outline.mapTexts(viewer.workspace.secrets.masking).object ?? [:] {
        members[name] = value
      }
    }
    members["canControl"] = .bool(access == .control)
    members["messageLimit"] = .int(access.messageLimit)
    members["commands"] = keys["commands"]
    members["actions"] = access == .control ? keys["actions"] : [:]
    return .object(members)
  }
}

extension Pane.Action {
  fileprivate var members: Value.Object {
    [
      "name": .string(name), "label": .string(name.inWords), "help": .string(help),
      "keys": .array(keys.map(Value.string)),
    ]
  }
}

extension Pane {
  fileprivate var describedActions: [Value] {
    zip(actions, publicActions).map { action, declaration in
      var members = action.members
      members["repeats"] = .bool(declaration.repeats)
      members["replies"] = .bool(declaration.returns != nil)
      members["isFromConfig"] = .bool(configAction(named: action.name) != nil)
      return .object(members)
    }
  }
}
