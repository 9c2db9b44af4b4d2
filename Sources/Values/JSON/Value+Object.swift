extension Value {
  /// Named values that keep their order. Order plays no part in equality.
  public struct Object: Sendable {
    private struct Member: Equatable {
      let key: Name
      var value: Value
    }

    private struct Name: Hashable {
      let text: String

      @inline(__always)
      static func == (left: Name, right: Name) -> Bool { left.text.hasSameBytes(as: right.text) }
    }

    /// Up to this many members, a scan is quicker than hashing.
    private static let scanLimit = 16

    private var members: [Member] = []
    private var positions: [Name: Int]?

    /// Creates `{}`. Members then keep the order in which they are set.
    public init() {}

    /// Creates an object from names and values. Of two with one name, the later value stays.
    public init(_ members: some Sequence<(String, Value)>) {
      self.members.reserveCapacity(members.underestimatedCount)
      for (key, value) in members { self[key] = value }
    }

    /// The names, in order.
    public var keys: [String] { members.map(\.key.text) }

    /// The value with the given name. A new name goes last; setting `nil` removes one.
    public subscript(key: String) -> Value? {
      get { position(of: Name(text: key)).map { members[$0].value } }
      set {
        let name = Name(text: key)
        switch (position(of: name), newValue) {
        case (let position?, let value?):
          members[position].value = value
        case (let position?, nil):
          members.remove(at: position)
          reindex()
        case (nil, let value?):
          positions?[name] = members.count
          members.append(Member(key: name, value: value))
          if positions == nil, members.count > Self.scanLimit { reindex() }
        case (nil, nil):
          break
        }
      }
    }

    /// Makes room for `count` members.
    package mutating func reserveCapacity(_ count: Int) { members.reserveCapacity(count) }

    private func position(of name: Name) -> Int? {
      if let positions { return positions[name] }
      return members.withUnsafeBufferPointer { members in members.indices.first { members[$0].key == name } }
    }

    private mutating func reindex() {
      guard members.count > Self.scanLimit else {
        positions = nil
        return
      }
      positions = Dictionary(uniqueKeysWithValues: zip(members.lazy.map(\.key), 0...))
    }
  }
}

extension Value.Object: RandomAccessCollection {
  /// The position of the first member.
  public var startIndex: Int { 0 }

  /// The position after the last member.
  public var endIndex: Int { members.count }

  /// The member at a position.
  public subscript(position: Int) -> (key: String, value: Value) {
    (members[position].key.text, members[position].value)
  }
}

extension Value.Object: Hashable, ExpressibleByDictionaryLiteral {
  /// Creates an object whose members keep the order in which they are written.
  public init(dictionaryLiteral members: (String, Value)...) { self.init(members) }

  /// Whether both have the same members, in any order.
  public static func == (left: Self, right: Self) -> Bool {
    guard left.count == right.count else { return false }
    if left.members.sharesStorage(with: right.members) { return true }
    return zip(left.members, right.members).allSatisfy { mine, theirs in
      mine.value == (mine.key == theirs.key ? theirs.value : right[mine.key.text])
    }
  }

  /// Hashes consistently with `==`.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(members.reduce(0) { $0 &+ ($1.key.hashValue ^ ($1.value.hashValue &* 31)) })
  }
}
