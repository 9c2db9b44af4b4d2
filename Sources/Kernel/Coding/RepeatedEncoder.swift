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

  /// What an array gave last time, if it is that very array; and otherwise the result of `encode`.
  func value(of array: any AnyArray, encode: () throws -> Value) rethrows -> Value {
    guard let earlier, !earlier.hasObjects, array.count >= Self.longArray, let address = array.address else {
      return try encode()
    }
    let value = try earlier.longArrays[address]?.value ?? encode()
    notes.longArrays[address] = (array, value)
    return value
  }
}
