/// Makes a sample of a type into what a sound service could answer a request with.
///
/// Ids are distinct, numbers are modest, a list keeps to the request's limit, and a record has the fields asked for.
struct AnswerTamer {
  private static let limitNames = ["limit", "count", "pageSize"]

  private let arguments: Value
  private let turn: Int
  private var idCount = 0

  /// `turn` is how many requests of its kind came before.
  init(arguments: Value, turn: Int) { (self.arguments, self.turn) = (arguments, turn) }

  mutating func tamed(_ sample: Value) -> Value {
    // The same question gets the same rows, but each record that is made is a new one.
    let series = sample.array == nil ? 1_000_000 + turn : Int(arguments.json.stableHash % 1_000_000)
    let value = tamed(sample, name: "", series: series)
    if let rows = value.array,
      let limit = Self.limitNames.lazy.compactMap({ [arguments] in arguments[$0]?.int }).first
    {
      return .array(Array(rows.prefix(max(limit, 0))))
    }
    guard var members = value.object else { return value }
    let records = [arguments] + (arguments.object ?? [:]).map(\.value)
    for (name, given) in records.reversed().flatMap({ $0.object ?? [:] }) where members[name] != nil {
      members[name] = given
    }
    return .object(members)
  }

  private mutating func tamed(_ value: Value, name: String, series: Int) -> Value {
    if name == "id", value.int != nil || value.string != nil {
      idCount += 1
      let number = series * 100 + idCount
      guard let text = value.string else { return .int(number) }
      let digits = String(repeating: "0", count: 12) + String(number)
      return .string(
        UUID(uuidString: text) == nil ? "id-\(number)" : "00000000-0000-4000-8000-\(digits.suffix(12))")
    }
    switch value {
    case .object(let members):
      return .object(Value.Object(members.map { ($0.key, tamed($0.value, name: $0.key, series: series)) }))
    case .array(let elements): return .array(elements.map { tamed($0, name: "", series: series) }.distinct)
    case .int(let number): return (0...1_000).contains(number) ? value : .int(Int(number.magnitude % 100))
    // The limit leaves room for a date.
    case .double(let number): return (0...5e9).contains(number) ? value : 1.5
    case .uint: return 1
    default: return value
    }
  }
}
