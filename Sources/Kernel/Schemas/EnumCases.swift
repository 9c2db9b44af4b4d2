/// Lists the cases of an enum that is not `CaseIterable`, such as a synthesized `CodingKeys`.
///
/// This is the only code that reads runtime metadata. The layout is part of Swift's stable ABI: a type's metadata
/// begins with its kind and, for an enum, a pointer to a descriptor that counts its cases.
enum EnumCases {
  private static let enumKind = 0x201
  private static let payloadCountOffset = 20
  private static let emptyCountOffset = 24

  static func isEnum(_ type: Any.Type) -> Bool { metadata(of: type).load(as: Int.self) == enumKind }

  /// Every case in order of declaration, or `nil` unless the type is an enum without payloads.
  static func all<Case>(_ type: Case.Type) -> [Case]? {
    guard isEnum(type) else { return nil }
    if let iterable = type as? any CaseIterable.Type { return iterable.erasedCases as? [Case] }
    let descriptor = metadata(of: type).load(
      fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
    // The top byte holds something else.
    guard descriptor.load(fromByteOffset: payloadCountOffset, as: UInt32.self) & 0xFF_FFFF == 0 else {
      return nil
    }
    let count = descriptor.load(fromByteOffset: emptyCountOffset, as: UInt32.self)
    // Such a case is stored as its number, in as few bytes as hold the highest.
    guard MemoryLayout<Case>.size == (count > 256 ? 2 : count > 1 ? 1 : 0) else { return nil }
    return (0..<count).map { tag in withUnsafeBytes(of: tag.littleEndian) { $0.load(as: Case.self) } }
  }

  private static func metadata(of type: Any.Type) -> UnsafeRawPointer {
    unsafeBitCast(type, to: UnsafeRawPointer.self)
  }
}

extension CaseIterable {
  fileprivate static var erasedCases: [Any] { Array(allCases) }
}
