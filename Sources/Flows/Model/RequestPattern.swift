import FacetConfig

/// A request that a feature has made, as plain data.
package struct MadeRequest: Sendable, CustomStringConvertible {
  package let feature: String
  package let capability: String
  package let operation: String
  package let arguments: Value
  let kind: any CapabilityRequest.Type

  package init(_ call: Call) throws(FacetError) {
    (feature, capability, operation) = (call.feature, call.capability, call.operation)
    (arguments, kind) = (try call.arguments, type(of: call.request))
  }

  init(copying text: String, in feature: String) {
    (self.feature, capability, operation) = (feature, HostApp.Copy.capability, HostApp.Copy.operation)
    (arguments, kind) = (["text": .string(text)], HostApp.Copy.self)
  }

  /// The argument that says most about it: the address, path, command or key.
  package var subject: (key: String, value: Value)? {
    guard capability != HTTP.capability else { return arguments["url"].map { ("url", $0) } }
    return arguments.object?.first { $0.value.string != nil || $0.key == "command" }
  }

  package var description: String {
    guard capability == HTTP.capability, let method = arguments["method"]?.string,
      let url = arguments["url"]?.string
    else { return "\(capability) \(operation) \(arguments.json.abridged) from \(feature)" }
    return "\(method) \(url.abridged) from \(feature)"
  }
}

/// The requests that a stub answers, or that a check counts.
package struct RequestPattern: Sendable, CustomStringConvertible {
  package let capability: String
  package let operation: String?
  package let feature: String?
  /// Fields that the arguments must have. In a string, `*` stands for any text.
  package let match: Value.Object
  /// Absent for one that was not read from a file.
  var location: TextLocation?

  package init(capability: String, operation: String?, feature: String?, match: Value.Object) {
    self.capability = capability
    self.operation = operation
    self.feature = feature
    self.match = match
  }

  package func matches(_ request: MadeRequest) -> Bool {
    capability == request.capability && operation ?? request.operation == request.operation
      && feature ?? request.feature == request.feature
      && (match.isEmpty || request.arguments.differences(from: .object(match), globbing: true).isEmpty)
  }

  package var description: String {
    let words = [capability, operation, match.isEmpty ? nil : Value.object(match).json.abridged]
    return words.compactMap(\.self).joined(separator: " ") + (feature.map { " from \($0)" } ?? "")
  }
}
