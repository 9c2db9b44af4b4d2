import FacetBasics

/// The keys of one feature or of the workspace, where each key may do only one thing.
package struct KeyBindings {
  private var owners: [Key: (name: String, isDefault: Bool)] = [:]

  package init() {}

  /// The keys for each name: those that `field` gives, and for the other names their defaults.
  package static func rebind(
    _ defaults: [(name: String, keys: [Key])], as field: Field, noun: String, of owner: String
  )
    -> [String: [Key]]
  {
    let fields = field.fields(defaults.map(\.name), noun: noun, of: owner)
    var (bindings, result) = (KeyBindings(), [String: [Key]]())
    for (name, keys) in defaults where fields?[name] == nil {
      result[name] = keys
      for key in keys { bindings.owners[key] = (name, true) }
    }
    for field in fields?.all ?? [] { result[field.name] = bindings.bind(field, to: field.name) }
    return result
  }

  package mutating func reserve(_ keys: [Key], for name: String) {
    for key in keys { owners[key] = (name, false) }
  }

  /// Reads one key or a list, and reports each that is taken.
  package mutating func bind(_ field: Field, to name: String) -> [Key] {
    field.oneOrMany().compactMap { item in
      guard let key = item.key() else { return nil }
      guard key != .interrupt || name == WorkspaceCommand.quit.rawValue else {
        return item.reject("ctrl+c always interrupts, so it cannot be bound to \(name.quoted)")
      }
      guard let owner = owners[key] else {
        owners[key] = (name, false)
        return key
      }
      guard owner.name != name else { return nil }
      let remedy =
        owner.isDefault ? " by default; give that another key, or none with '\(owner.name): []'" : ""
      return item.reject(
        "the key \(key.description.quoted) is already bound to \(owner.name.quoted)\(remedy)")
    }
  }
}
