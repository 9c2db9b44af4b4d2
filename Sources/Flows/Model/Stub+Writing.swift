extension RequestPattern {
  /// The keys of a stub that read back as it.
  package var written: Value.Object {
    var (fields, match) = (Value.Object(), match)
    if capability == HTTP.capability {
      fields["http"] = match["url"].take() ?? "*"
    } else {
      (fields["capability"], fields["operation"]) = (.string(capability), operation.map(Value.string))
    }
    if capability == HTTP.capability, match["method"]?.string != nil {
      fields["method"] = match["method"].take()
    }
    fields["feature"] = feature.map(Value.string)
    if !match.isEmpty { fields["match"] = .object(match) }
    return fields
  }
}

extension Stub.Reply {
  /// The keys of an answer that read back as it. What came from a file is written out.
  package func written(isHTTP: Bool) -> Value.Object {
    var fields = Value.Object()
    if items.isEmpty {
      if duration > .zero { fields["delay"] = .string(duration.spelled) }
    } else if duration == .zero {
      fields["items"] = .array(items.map(\.value))
    } else {
      fields["timeline"] = .array(timeline)
    }
    switch ending {
    case .result(let result) where isHTTP:
      let response = try? Value(encoding: result?.decoded(as: HTTP.Response.self))
      for (key, value) in response?.object ?? [:] where ![[:], "", 200].contains(value) {
        fields[key] = value
      }
    case .result(let result): fields["result"] = result
    case .error(let error):
      fields["error"] = ["code": .string(error.code.rawValue), "message": .string(error.message)]
    case .never: fields["open"] = true
    case .fake: fields["fake"] = true
    }
    return fields
  }

  private var timeline: [Value] {
    var (entries, time) = ([Value](), Duration.zero)
    for item in items {
      entries.append(["after": .string((item.time - time).spelled), "item": item.value])
      time = item.time
    }
    return duration > time ? entries + [["after": .string((duration - time).spelled)]] : entries
  }
}
