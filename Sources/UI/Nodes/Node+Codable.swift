extension Node: Codable {
  private enum CodingKeys: String, CodingKey { case id, kind, props, children }

  /// Reads `{id, kind, props, children}`, of which `props` and `children` may be left out.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    let props = try fields.decodeIfPresent(Value.self, forKey: .props) ?? .null
    guard props.isNull || props.object != nil else {
      throw DecodingError.dataCorruptedError(
        forKey: .props, in: fields, debugDescription: "expected an object, found \(props.summary)")
    }
    self.init(
      id: try fields.decode(String.self, forKey: .id), kind: try fields.decode(Kind.self, forKey: .kind),
      props: props.object ?? [:], children: try fields.decodeIfPresent([Node].self, forKey: .children) ?? [])
  }

  /// Writes `{id, kind, props, children}`, as the JSON protocol does.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(id, forKey: .id)
    try fields.encode(kind, forKey: .kind)
    try fields.encode(Value.object(props), forKey: .props)
    try fields.encode(children, forKey: .children)
  }
}
