/// Stands in for the parts of a saved state that are missing or cannot be read, and notes what it did.
final class Mender {
  /// One sentence for each part.
  var repairs: [String] = []

  /// The initial states of children, by their type.
  private let childDefaults: [ObjectIdentifier: Value]
  private let prober = Prober()

  init(models: [any Model] = []) {
    childDefaults = Dictionary(models.compactMap { $0.encodedInitialState }) { first, _ in first }
  }

  func defaults(for type: Any.Type) -> Value? {
    childDefaults.isEmpty ? nil : childDefaults[ObjectIdentifier(type)]
  }

  /// Returns what `read` does. If that fails, it notes why and what `replace` then gave, or else throws.
  func reading<Part>(_ read: () throws -> Part, or replace: () -> (part: Part, outcome: String)?) throws
    -> Part
  {
    let earlier = repairs.count
    do { return try read() } catch {
      repairs.removeSubrange(earlier...)
      guard let (part, outcome) = replace() else { throw error }
      repairs.append("\(FacetError(error)), and so \(outcome)")
      return part
    }
  }

  /// The emptiest value for a field that has no known default. There is none if the field is what its owner is
  /// known by, or if it would be a case that was made up: the owner is then left out.
  func blank<Field: Decodable>(_ type: Field.Type, named name: String, isMissing: Bool) -> Field? {
    if isMissing { return try? prober.value(type, name == "id" ? Variant(number: 1).field(name) : .blank) }
    let isCase = EnumCases.isEnum(type) && EnumCases.all(type) == nil
    return name == "id" || name.first == "_" || isCase ? nil : try? prober.blank(type)
  }
}

extension Model {
  fileprivate var encodedInitialState: (ObjectIdentifier, Value)? {
    (try? Value(encoding: initialState)).map { (ObjectIdentifier(State.self), $0) }
  }
}

/// A collection that can do without the elements that cannot be read.
protocol MendableCollection {
  init(keepingReadable decoder: ValueDecoder) throws
}

extension Array: MendableCollection where Element: Decodable {
  init(keepingReadable decoder: ValueDecoder) throws { self = try decoder.readableElements() }
}

extension Set: MendableCollection where Element: Decodable {
  init(keepingReadable decoder: ValueDecoder) throws {
    self.init(try decoder.readableElements() as [Element])
  }
}

extension Dictionary: MendableCollection where Key: Decodable, Value: Decodable {
  init(keepingReadable decoder: ValueDecoder) throws {
    self.init((try decoder.readableEntries() as [Self]).joined().map { ($0.key, $0.value) }) { $1 }
  }
}
