/// A coding path as a linked list: extending it is cheap, and it becomes an array only for an error.
final class CodingPath {
  private let parent: CodingPath?
  private let key: any CodingKey

  init(_ parent: CodingPath?, _ key: any CodingKey) {
    self.parent = parent
    self.key = key
  }

  var keys: [any CodingKey] { sequence(first: self, next: \.parent).map(\.key).reversed() }
}
