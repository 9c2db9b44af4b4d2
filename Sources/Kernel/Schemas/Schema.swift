package enum Schema {
  static func blank<Blank: Decodable>(_ type: Blank.Type) -> Blank? { nil }
}
