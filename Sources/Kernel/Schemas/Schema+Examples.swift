extension Schema {
  /// A made-up value for a leaf. `serial` differs on each call, and keeps fields named `id` distinct.
  func example(_ variant: Variant, serial: Int) -> Value {
    let isID = variant.name == "id" && !variant.isBlank
    let label = variant.name.prefix(1).uppercased() + variant.name.dropFirst()
    switch self {
    case .bool:
      return variant.pick([false, true])
    case .integer(let bits, let isSigned):
      if isID { return .int(bits > 16 ? serial : serial % 128) }
      return variant.pick([0, 1, 42, isSigned ? -7 : 7, bits > 16 ? 1_000_000 : 100])
    case .number:
      return variant.pick([0, 0.5, 21.75, -3.25, 1234.5])
    case .string:
      if isID { return "id-\(serial)" }
      return variant.pick([
        "", "\(label)", "Another \(variant.name)", "\(label) with ünïcode, 你好 and 🙂",
        "A \(variant.name) so long that a narrow view will have to wrap it or cut it short somewhere",
      ])
    case .date:
      return variant.pick([0, 1_700_000_000, 1_735_689_599, 951_782_400])
    case .duration:
      return variant.pick([0, 1, 0.25, 3_600])
    case .uuid:
      let digits = String(1_000_000_000_000 + (variant.isBlank ? 0 : serial)).dropFirst()
      return "00000000-0000-4000-8000-\(digits)"
    case .url:
      return variant.pick(["https://example.com", "https://example.com/a/path?query=1"])
    case .data:
      return variant.pick(["", "U2FtcGxl"])
    default:
      return variant.pick([.null, "\(label)", 42])
    }
  }
}
