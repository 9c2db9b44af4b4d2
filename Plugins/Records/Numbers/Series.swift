/// All the numbers of an output, between blanks or commas, but for the digits of labels.
struct Series: Sendable {
  /// In ``unit``, where they have one of its kind. A `NaN` or the like among them is a gap.
  let values: [Double?]
  /// The unit that was asked for, if the numbers have one of its kind; or else that of the last.
  let unit: ScaledUnit?
  /// The last number with its label, if it is the only one.
  let single: Reading?
  /// Why the numbers cannot be trusted, if one could be read in two ways.
  let problem: String?

  /// Reads text that has no escape sequences.
  init(_ text: String, in wanted: ScaledUnit? = nil, decimal: DecimalMark? = nil) {
    let words = text.split(whereSeparator: \.isNewline).flatMap(NumberLine.words).map {
      $0.last == "," ? $0.dropLast() : $0
    }
    // If commas divide the numbers in one word, they do in all.
    let isListed = words.contains { word in
      word.contains(",") && Quantity(word) == nil
        && word.split(separator: ",").contains { Quantity($0) != nil }
    }
    let lines = NumberLine.lines(of: text, decimal: decimal) { line in
      NumberLine.words(in: line).flatMap { isListed ? $0.split(separator: ",") : [$0] }
    }
    let all = lines.flatMap(Self.points)
    let numbers = all.compactMap(\.self)
    let points = numbers.count > 1 ? all : numbers
    // `m` is minutes after seconds.
    func unitOf(_ number: NumberLine.Number?) -> ScaledUnit? {
      number.flatMap { ScaledUnit($0.symbol[...], as: wanted?.type) }
    }
    let own = numbers.compactMap(unitOf).last
    let unit = wanted?.base == own?.base ? wanted : own
    values = points.map { number in
      number?.quantity.value.map { value in unit.flatMap { unitOf(number)?.convert(value, to: $0) } ?? value }
    }
    self.unit = unit
    single = points.count == 1 ? lines.lazy.compactMap(Reading.init(numberIn:)).first : nil
    problem = numbers.lazy.compactMap { $0.quantity.problem ?? Self.doubt(about: $0.quantity) }.first
  }

  private static func points(in line: NumberLine) -> [NumberLine.Number?] {
    let numbers = line.numbers
    if let percentage = NumberLine.lonePercentage(among: numbers) { return [percentage] }
    let gaps = line.words.indices.filter { ["nan", "-nan", "null"].contains(line.words[$0].lowercased()) }
    let points = numbers.map { ($0.position, Optional($0)) } + gaps.map { ($0, nil) }
    return points.sorted { $0.0 < $1.0 }.map(\.1)
  }

  /// `100,200,300` is as good a list as it is a number.
  private static func doubt(about quantity: Quantity) -> String? {
    let groups = quantity.text.split(separator: ",")
    guard groups.count > 2, groups.allSatisfy({ $0.count == 3 && $0.allSatisfy(\.isDigit) }) else {
      return nil
    }
    return "the commas in “\(quantity.text)” could mark thousands or divide numbers"
  }
}
