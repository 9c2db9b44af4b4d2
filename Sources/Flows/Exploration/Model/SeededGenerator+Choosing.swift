extension SeededGenerator {
  mutating func chance(_ probability: Double) -> Bool { Double.random(in: 0..<1, using: &self) < probability }

  /// One of some choices, of which there must be at least one.
  mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[below(choices.count)] }

  mutating func below(_ limit: Int) -> Int { Int(next() % UInt64(max(limit, 1))) }

  /// An index, each as likely as its weight. Returns `nil` if no weight is above zero.
  mutating func index(weightedBy weights: [Double]) -> Int? {
    var rest = Double.random(in: 0..<1, using: &self) * weights.reduce(0, +)
    return weights.firstIndex { weight in
      rest -= weight
      return rest < 0
    }
  }
}
