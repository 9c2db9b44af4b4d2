import FacetKernel

/// One JSON-RPC 2.0 message, in either direction.
package enum Message: Hashable, Sendable {
  /// With no `id` it is a notification, which is never answered. Absent `params` are `null`.
  case request(id: Value?, method: String, params: Value)
  case response(id: Value, Result<Value, RPCError>)

  /// A value that is no message, and the id under which to say so.
  package struct Malformed: Error {
    package let id: Value
    package let cause: FacetError
  }

  package static func notification(_ method: String, _ params: Value) -> Message {
    .request(id: nil, method: method, params: params)
  }

  /// Reads a message. Unknown members are ignored.
  package init(_ value: Value) throws(Malformed) {
    guard case .object(let members) = value else {
      throw Malformed(
        id: .null, cause: FacetError(.invalid, "a message must be an object, not \(value.summary)"))
    }
    let id = members["id"]
    func malformed(_ cause: String) -> Malformed {
      Malformed(id: id ?? .null, cause: FacetError(.invalid, cause))
    }
    switch id {
    case .bool, .array, .object:
      throw Malformed(id: .null, cause: FacetError(.invalid, "'id' must be a string or a number"))
    default: break
    }
    guard members["jsonrpc"] == "2.0" else { throw malformed(#"a message must have "jsonrpc": "2.0""#) }

    if let method = members["method"] {
      guard let name = method.string else {
        throw malformed("'method' must be a string, not \(method.summary)")
      }
      let params = members["params"] ?? .null
      switch params {
      case .object, .array, .null: self = .request(id: id, method: name, params: params)
      default: throw malformed("'params' must be an object, not \(params.summary)")
      }
    } else if let id, let error = members["error"], !error.isNull {
      self = .response(id: id, .failure(RPCError(value: error)))
    } else if let id, let result = members["result"] {
      self = .response(id: id, .success(result))
    } else {
      throw malformed("a message must have a 'method', or an 'id' with a 'result' or an 'error'")
    }
  }

  /// The message as it is sent, line feed included.
  package var line: [UInt8] {
    var writer = JSONWriter()
    writer.write(line: self)
    return writer.bytes
  }
}

extension JSONWriter {
  package mutating func write(line message: Message) {
    write(message: message)
    write(raw: "\n")
  }

  /// Writes the message for each part, which may depend on how many bytes of the batch have been written.
  package mutating func write<Part>(batch parts: [Part], message: (Part, _ written: Int) -> Message) {
    let start = bytes.count
    for (position, part) in parts.enumerated() {
      write(raw: position == 0 ? "[" : ",")
      write(message: message(part, bytes.count - start))
    }
    write(raw: "]\n")
  }

  private mutating func write(message: Message) {
    switch message {
    case .request(let id, let method, let params):
      write(raw: #"{"jsonrpc":"2.0""#)
      if let id { write(member: #","id":"#, id) }
      write(member: #","method":"#, .string(method))
      if !params.isNull { write(member: #","params":"#, params) }
    case .response(let id, let result):
      write(member: #"{"jsonrpc":"2.0","id":"#, id)
      switch result {
      case .success(let value): write(member: #","result":"#, value)
      case .failure(let error): write(member: #","error":"#, error.value)
      }
    }
    write(raw: "}")
  }

  private mutating func write(member label: StaticString, _ value: Value) {
    write(raw: label)
    write(value)
  }
}
