/// The sources that are running in a world, each with the number of its subscribers.
package final class SourcePool: Sendable {
  struct Key: Hashable {
    let feature: String
    let source: SourceID
  }

  private let entries = Locked<[Key: (source: any RunningSource, subscribers: Int)]>([:])

  package init() {}

  /// How many are running.
  package var count: Int { entries.withLock { $0.count } }

  /// The source with a key, which `make` supplies if there is none. Each call needs one of ``release(_:)``.
  func retain(_ key: Key, orMake make: () -> any RunningSource) -> any RunningSource {
    if let running = retain(key, orAdd: nil) { return running }
    // Made and started outside the lock, as both run its author's code. Another thread may add one meanwhile.
    let made = make()
    let running = retain(key, orAdd: made) ?? made
    if running === made { made.begin() }
    return running
  }

  func release(_ key: Key) {
    let unused = entries.withLock { entries in
      entries[key]?.subscribers -= 1
      return entries[key]?.subscribers == 0 ? entries.removeValue(forKey: key) : nil
    }
    unused?.source.stop()
  }

  private func retain(_ key: Key, orAdd made: (any RunningSource)?) -> (any RunningSource)? {
    entries.withLock { entries in
      if entries[key] == nil, let made { entries[key] = (made, 0) }
      entries[key]?.subscribers += 1
      return entries[key]?.source
    }
  }
}
