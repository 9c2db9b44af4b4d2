extension Value {
  /// Encodes any `Encodable` value. The same value always gives the same result, sets and dictionaries too.
  ///
  /// `nil` becomes `null`, a `Date` seconds since 1970, a `Duration` seconds, and `Data` a Base64 string.
  public init(encoding value: some Encodable) throws(FacetError) {
    try self.init(encoding: value, omittingUnsaved: false)
  }

  /// With `members`, no time is spent on the value's other members, which may then be `null`.
  package init(encoding value: some Encodable, omittingUnsaved: Bool, members: Set<String>? = nil)
    throws(FacetError)
  {
    try self.init(encoding: value, in: EncodingRun(omitsUnsaved: omittingUnsaved), members: members)
  }

  init(encoding value: some Encodable, in run: EncodingRun, members: Set<String>? = nil) throws(FacetError) {
    do { self = try ValueEncoder(run, wanted: members).encoded(value, at: nil) } catch {
      throw FacetError(error)
    }
  }

  /// Decodes the value as a type. An error names the field that is wrong, and why.
  public func decoded<Decoded: Decodable>(as type: Decoded.Type = Decoded.self) throws(FacetError) -> Decoded
  {
    try ValueDecoder(value: self).decodeRoot()
  }
}

extension Value.Object {
  /// Decodes the case of an enum that has these as its associated values.
  package func decoded<Enum: Decodable>(asCase name: String) throws(FacetError) -> Enum {
    var named = Value.Object()
    named[name] = .object(self)
    do { return try Enum(from: ValueDecoder(value: .object(named))) } catch { throw FacetError(error) }
  }
}

extension Value: Codable {
  /// Reads whatever plain data the decoder holds.
  public init(from decoder: any Decoder) throws {
    if let members = try? decoder.container(keyedBy: AnyCodingKey.self) {
      self = .object(
        Object(try members.allKeys.map { ($0.stringValue, try members.decode(Value.self, forKey: $0)) }))
      return
    }
    let single = try decoder.singleValueContainer()
    if single.decodeNil() {
      self = .null
    } else if let truth = try? single.decode(Bool.self) {
      self = .bool(truth)
    } else if let number = try? single.decode(Int.self) {
      self = .int(number)
    } else if let number = try? single.decode(UInt64.self) {
      self = .uint(number)
    } else if let text = try? single.decode(String.self) {
      self = .string(text)
    } else if let number = try? single.decode(Double.self) {
      self = .double(number)
    } else {
      self = .array(try single.decode([Value].self))
    }
  }

  /// Writes the value as the plain data that it is.
  public func encode(to encoder: any Encoder) throws {
    switch self {
    case .null: try Bool?.none.encode(to: encoder)
    case .bool(let truth): try truth.encode(to: encoder)
    case .int(let number): try number.encode(to: encoder)
    case .uint(let number): try number.encode(to: encoder)
    case .double(let number): try number.encode(to: encoder)
    case .string(let text): try text.encode(to: encoder)
    case .array(let elements): try elements.encode(to: encoder)
    case .object(let members):
      var container = encoder.container(keyedBy: AnyCodingKey.self)
      for (key, value) in members { try container.encode(value, forKey: AnyCodingKey(key)) }
    }
  }
}
