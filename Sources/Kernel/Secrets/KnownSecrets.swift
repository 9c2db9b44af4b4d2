struct Secret: Hashable {
  let text: String
  let isCredential: Bool

  static func credential(_ text: String) -> Secret { Secret(text: text, isCredential: true) }
  static func variable(_ text: String) -> Secret { Secret(text: text, isCredential: false) }
}

/// What a ``SecretMask`` has learned, and when it forgets.
struct KnownSecrets {
  /// A secret that nobody holds is forgotten after between one and two times this many others.
  private static let generationSize = 512
  private static let typedLimit = 64

  var environment: [String: String] = [:]
  /// The texts of secure fields, oldest first.
  private(set) var typed: [String] = []

  /// Goes up when it may have learned a secret.
  private(set) var revision = 0

  private var held: [String: Set<Secret>] = [:]
  private var recent: (young: Set<Secret>, old: Set<Secret>) = ([], [])
  /// Made when first needed, so that a run which masks nothing pays nothing.
  private var index: SecretIndex?
  /// Apart from the others, as it changes with each key.
  private var typedIndex = SecretIndex()

  mutating func hold(_ secrets: Set<Secret>, for owner: String) {
    let earlier = exchange(&held[owner], with: secrets.isEmpty ? nil : secrets) ?? []
    for secret in secrets.subtracting(earlier) {
      index?.insert(secret)
      revision += 1
    }
    remember(Array(earlier.subtracting(secrets)))
  }

  mutating func remember(_ secrets: [Secret]) {
    for secret in secrets where recent.young.insert(secret).inserted {
      index?.insert(secret)
      revision += 1
      if recent.young.count >= Self.generationSize { (recent, index) = (([], recent.young), nil) }
    }
  }

  mutating func add(typed texts: [String]) -> Bool {
    let earlier = typed
    for text in texts where !text.isEmpty && !typed.contains(where: { $0.hasPrefix(text) }) {
      typed = typed.filter { !text.hasPrefix($0) }.suffix(Self.typedLimit - 1) + [text]
    }
    guard typed != earlier else { return false }
    typedIndex = SecretIndex(typed.map(Secret.credential))
    revision += 1
    return true
  }

  /// In order, with none touching another.
  private mutating func ranges(in bytes: UnsafeBufferPointer<UInt8>, for destination: SecretMask.Destination)
    -> [Range<Int>]
  {
    if index == nil {
      // A script may read a variable that its command does not name.
      let inherited = environment.flatMap(Credentials.inUnnamedVariable).map(Secret.credential)
      index = SecretIndex((Array(held.values) + [recent.young, recent.old]).joined() + inherited)
    }
    var found = index?.ranges(in: bytes, for: destination) ?? []
    if destination != .identity { found += typedIndex.ranges(in: bytes, for: destination) }
    return found.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, range in
      guard let last = merged.last, range.lowerBound < last.upperBound else { return merged.append(range) }
      merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
    }
  }

  /// Returns `nil` if there is nothing to mask.
  mutating func masking(_ bytes: UnsafeBufferPointer<UInt8>, for destination: SecretMask.Destination)
    -> [UInt8]?
  {
    let ranges = ranges(in: bytes, for: destination)
    guard !ranges.isEmpty else { return nil }
    var (masked, position) = ([UInt8](), 0)
    for range in ranges {
      masked += bytes[position..<range.lowerBound]
      masked += String.secretMask.utf8
      position = range.upperBound
    }
    return masked + bytes[position...]
  }
}
