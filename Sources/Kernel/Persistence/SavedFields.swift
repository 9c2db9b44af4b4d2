import FacetLibc

/// Tells, with no encoding, that two states are the same in all that is saved.
///
/// It compares bytes, since a type's own `==` may overlook a field. So it can miss a likeness, but never a change.
struct SavedFields {
  struct Field: Hashable {
    let owner: ObjectIdentifier
    let name: String
  }

  let omitted: Set<Field>

  init(omitting omitted: Set<Field>) { self.omitted = omitted }

  func areIdentical<Part>(_ old: Part, _ new: Part) -> Bool {
    withUnsafeBytes(of: old) { old in withUnsafeBytes(of: new) { old.elementsEqual($0) } }
      || haveIdenticalParts(old, new)
  }

  private func haveIdenticalParts(_ old: some Any, _ new: Any) -> Bool {
    if let array = old as? any AnyArray { return array.hasElements(identicalTo: new, by: self) }
    let (before, after) = (Mirror(reflecting: old), Mirror(reflecting: new))
    // A mirror of a type's own making need not show every field.
    guard before.displayStyle == .optional || !(old is any CustomReflectable),
      [.struct, .enum, .tuple, .optional].contains(before.displayStyle), !before.children.isEmpty,
      before.children.map(\.label) == after.children.map(\.label)
    else { return false }
    return zip(before.children, after.children).allSatisfy { old, new in
      // Not with `||`: in its operand, Swift 6.3 does not open the value's type.
      if isOmitted(old, of: before.subjectType) { return true }
      return areIdentical(opening: old.value, new.value)
    }
  }

  private func areIdentical<Part>(opening old: Part, _ new: Any) -> Bool {
    (new as? Part).map { areIdentical(old, $0) } == true
  }

  private func isOmitted(_ child: Mirror.Child, of owner: Any.Type) -> Bool {
    guard let label = child.label, type(of: child.value) is any Unsaved.Type else { return false }
    // A property wrapper's storage has an underscore before its name.
    return [label, String(label.dropFirst())].contains {
      omitted.contains(Field(owner: ObjectIdentifier(owner), name: $0))
    }
  }
}

/// An array of any type.
protocol AnyArray: SpeciallyEncoded {
  var count: Int { get }
  /// Of its first element. Copies share it until one is changed.
  var address: UnsafeRawPointer? { get }
  func hasElements(identicalTo other: Any, by fields: SavedFields) -> Bool
  /// For each element, where an earlier array has its very bytes: as far from the start, or from the end.
  func sources(in earlier: any AnyArray) -> [Int?]
  func element(at index: Int) -> (any Encodable)?
}

extension Array: AnyArray {
  var address: UnsafeRawPointer? { withUnsafeBufferPointer { UnsafeRawPointer($0.baseAddress) } }

  func element(at index: Int) -> (any Encodable)? { self[index] as? any Encodable }

  func sources(in earlier: any AnyArray) -> [Int?] {
    guard let old = earlier.address, let new = address, type(of: earlier) == Self.self else { return [] }
    let (size, stride, oldCount, count) = (
      MemoryLayout<Element>.size, MemoryLayout<Element>.stride, earlier.count, count
    )
    return withExtendedLifetime((self, earlier)) {
      (0..<count).map { index in
        func isAt(_ source: Int) -> Bool {
          (0..<oldCount).contains(source) && memcmp(old + source * stride, new + index * stride, size) == 0
        }
        return isAt(index) ? index : isAt(index + oldCount - count) ? index + oldCount - count : nil
      }
    }
  }

  func hasElements(identicalTo other: Any, by fields: SavedFields) -> Bool {
    guard let other = other as? Self, count == other.count else { return false }
    return zip(self, other).allSatisfy { fields.areIdentical($0, $1) }
  }
}
