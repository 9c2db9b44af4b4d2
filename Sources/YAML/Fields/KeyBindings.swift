import FacetValues

/// The keys of one feature or of the workspace, where each key may do only one thing.
package struct KeyBindings {
  private var owners: [Key: String] = [:]

  package init() {}

  /// The keys for each name: those that `field` gives, and for the other names the defaults that are left.
  package static func rebind(
    _ defaults: [(name: String, keys: [Key])], as field: Field, noun: String, of owner: String
  )
    -> [String: [Key]]
  {
    let fields = field.fields(defaults.map(\.name), noun: noun, of: owner)
    var (bindings, result) = (KeyBindings(), [String: [Key]]())
    for field in fields?.all ?? [] { result[field.name] = bindings.bind(field, to: field.name) }
    for (name, keys) in defaults where result[name] == nil {
      result[name] = keys.filter { bindings.owners[$0] == nil }
    }
    return result
  }

  package mutating func reserve(_ keys: [Key], for name: String) {
    for key in keys { owners[key] = name }
  }

  /// Reads one key or a list, and reports each that is taken.
  package mutating func bind(_ field: Field, to name: String) -> [Key] {
    field.oneOrMany().compactMap { item in
      guard let key = item.key() else { return nil }
      guard key != .interrupt || name == WorkspaceCommand.quit.rawValue else {
        return item.reject("ctrl+c always interrupts, so it cannot be bound to \(name.quoted)")
      }
      guard let owner = owners[key] else {
        owners[key] = name
        return key
      }
      guard owner != name else { return nil }
      return item.reject("the key \(key.description.quoted) is already bound to \(owner.quoted)")
    }
  }
}
