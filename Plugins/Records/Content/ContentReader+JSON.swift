// JSON, and JSON Lines.
extension ContentReader {
  mutating func json(of reply: SourceReply) throws(FacetError) -> Content {
    var (records, isNull) = (makeRecords(), false)
    for page in [reply.body] + reply.laterPages {
      // The elements of a list at the top are taken as they are read, so that the whole is never held.
      let takesElements = options.rows == nil || options.rows == ".[]"
      let root = try secrets.json(in: page, takingElements: takesElements) { element throws(FacetError) in
        try records.append(element)
      }
      if options.show == .text, !options.namesFields, options.thresholds.isEmpty, !watchesRecords,
        root.array == nil
      {
        return Self.text(Excerpt(indenting: root))
      }
      for record in try rows(in: [root]) { try records.append(record) }
      let list = options.rows.map { $0.hasSuffix("[]") ? String($0.dropLast(2)) : $0 } ?? "."
      isNull = isNull || (try? ValuePath(list))?.value(in: root) == .null
    }
    var data = records.finish(secrets: secrets)
    data.isBlank = isNull && data.count == 0
    return try content(of: data)
  }

  mutating func jsonLines(in bytes: [UInt8]) throws(FacetError) -> Content {
    var (records, roots) = (makeRecords(), [Value]())
    var (start, number) = (0, 1)
    while start < bytes.count, !Task.isCancelled {
      let line = bytes[start..<bytes.withUnsafeBufferPointer { $0.offset(ofNext: .newline, from: start) }]
      defer { (start, number) = (line.endIndex + 1, number + 1) }
      guard line.contains(where: { $0 > .space }) else { continue }
      let value: Value
      do { value = try secrets.json(in: line) } catch {
        throw FacetError(.invalid, "line \(number) is \(error.message)")
      }
      if options.rows == nil { try records.append(value) } else { roots.append(value) }
    }
    for record in try rows(in: roots) { try records.append(record) }
    var data = records.finish(secrets: secrets)
    data.isBlank = data.count == 0 && roots.allSatisfy { $0 == .null }
    return try content(of: data)
  }

  func dataset(of values: [Value]) throws(FacetError) -> Dataset {
    var records = makeRecords()
    for value in values { try records.append(value) }
    return records.finish(secrets: secrets)
  }

  /// A path with no `[]` that leads to a list means that list's elements. An object's members are named by their keys.
  func rows(in roots: [Value]) throws(FacetError) -> [Value] {
    let text = options.rows ?? "."
    let path = try ValuePath(text)
    let values = try path.values(in: roots, secrets: secrets)
    if text.hasSuffix("[]"), let parent = try? ValuePath(String(text.dropLast(2))) {
      return try parent.values(in: roots, secrets: secrets).flatMap {
        $0.object.map(Self.named) ?? $0.array ?? []
      }
    }
    return path.isPlural
      ? values
      : values.flatMap { value in
        if let members = value.object, !members.isEmpty, options.sources.isEmpty,
          members.allSatisfy({ $0.value.object != nil })
        {
          return Self.named(members)
        }
        return value.array ?? (value == .null ? [] : [value])
      }
  }

  private func makeRecords() -> JSONRecords {
    JSONRecords(sources: options.sources, keepsAll: options.columns == nil)
  }

  /// A list stays as it is, as paths name its elements by position.
  private static func named(_ members: Value.Object) -> [Value] {
    members.map { key, value in
      guard value.array == nil else { return value }
      let own = value.object ?? ["value": value]
      return .object(
        Value.Object([(own["name"] == nil ? "name" : "key", .string(key))] + own.map { ($0.key, $0.value) }))
    }
  }
}
