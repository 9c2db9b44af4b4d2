/// Encodes one version of a value after another, and spends little time on what has not changed.
package struct RepeatedEncoder<Subject: Encodable & Sendable>: Sendable {
  private let omitsUnsaved: Bool
  private var last: (subject: Subject, value: Value)?
  private var notes = EncodingNotes()

  package init(omitsUnsaved: Bool) { self.omitsUnsaved = omitsUnsaved }

  package mutating func encode(_ subject: Subject) throws(FacetError) -> Value {
    if let last, !notes.omitted.isEmpty, !notes.hasObjects,
      SavedFields(omitting: notes.omitted).areIdentical(last.subject, subject)
    {
      return last.value
    }
    let run = EncodingRun(omitsUnsaved: omitsUnsaved, after: notes)
    let value = try Value(encoding: subject, in: run)
    (last, notes) = (omitsUnsaved ? (subject, value) : nil, run.notes)
    return value
  }
}

/// What one encoding leaves for the next.
struct EncodingNotes: @unchecked Sendable {
  /// By the address of its elements. Each is kept, so nothing can change it or take its place.
  var longArrays: [UnsafeRawPointer: (array: any AnyArray, value: Value)] = [:]
  /// The longest of each type, which is the likeliest to be the earlier version of one that has changed.
  var longestArrays: [ObjectIdentifier: (array: any AnyArray, value: Value)] = [:]
  /// A type that writes its own encoding may save a transient field after all, so only these are known to be left out.
  var omitted: Set<SavedFields.Field> = []
  /// An object can change while all that holds it stays the same.
  var hasObjects = false
}

/// What the encoders of one value share.
final class EncodingRun {
  /// A shorter array is encoded about as quickly as it is noted.
  private static let longArray = 16

  let omitsUnsaved: Bool
  var notes = EncodingNotes()
  private let earlier: EncodingNotes?

  init(omitsUnsaved: Bool, after earlier: EncodingNotes? = nil) {
    self.omitsUnsaved = omitsUnsaved
    self.earlier = earlier
    // The fields inside an array that is not encoded again are still left out.
    notes.omitted = earlier?.omitted ?? []
  }

  /// What an array gave last time, if it is that very array. Otherwise it is encoded whole; or, if most of it is as it
  /// was, only its other elements are.
  func value(
    of array: any AnyArray, encode: () throws -> Value,
    orElement encodeElement: (any Encodable, Int) throws -> Value
  ) rethrows -> Value {
    guard let earlier, !earlier.hasObjects, array.count >= Self.longArray, let address = array.address else {
      return try encode()
    }
    let type = ObjectIdentifier(type(of: array))
    var known = earlier.longArrays[address]?.value
    if known == nil, let last = earlier.longestArrays[type], let values = last.value.array,
      case let sources = array.sources(in: last.array), 2 * sources.count(where: { $0 != nil }) > array.count
    {
      known = .array(
        try sources.enumerated().map { index, source in
          try source.map { values[$0] } ?? array.element(at: index).map { try encodeElement($0, index) }
            ?? .null
        })
    }
    let value = try known ?? encode()
    notes.longArrays[address] = (array, value)
    if array.count > notes.longestArrays[type]?.array.count ?? 0 {
      notes.longestArrays[type] = (array, value)
    }
    return value
  }
}
