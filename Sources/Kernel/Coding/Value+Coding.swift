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
  /// Decodes a type that has these as its fields. That spares a start the search for whether it is a leaf.
  package func decodedAsFields<Decoded: Decodable>() throws(FacetError) -> Decoded {
    do { return try Decoded(from: ValueDecoder(value: .object(self))) } catch { throw FacetError(error) }
  }

  /// Decodes the case of an enum that has these as its associated values.
  package func decoded<Enum: Decodable>(asCase name: String) throws(FacetError) -> Enum {
    var named = Value.Object()
    named[name] = .object(self)
    return try named.decodedAsFields()
  }
}
