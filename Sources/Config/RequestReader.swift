import FacetKernel

/// Reads an action's `http`: an address alone, or a request as the `http` plugin's settings describe one.
struct RequestReader {
  static let settings: [Setting] = {
    var (url, headers) = (Setting(name: "url", type: .url), Setting(name: "headers", type: .map(.header)))
    (url.isRequired, headers.isSecret) = (true, true)
    return [
      url, Setting(name: "method", type: .string), headers, Setting(name: "body", type: .any),
      Setting(name: "ok_status", type: .list(.int)), Setting(name: "insecure", type: .bool),
      Setting(name: "ca_file", type: .path),
    ]
  }()

  let templates: TemplateCollector

  func request(_ field: Field) -> TemplatedValue? {
    guard let read = templates.reading(field, { field.value(of: .object(Self.settings)) }),
      let members = read.value.object
    else { return nil }
    let type = members["headers"]?.object?.first { $0.key.lowercased() == "content-type" }?.value.string
    let slots = read.slots.map { slot in
      var template = slot.template
      if slot.place.first == "body" { template.context = context(of: slot, contentType: type, in: field) }
      if ["ok_status", "insecure"].contains(slot.place.first) {
        field.entry(named: slot.place[0])?.report("\(slot.place[0].quoted) cannot have references")
      }
      return TemplatedValue.Slot(template, at: slot.place)
    }
    return TemplatedValue(
      .object(Value.Object(members.filter { !$0.value.isNull }.map { ($0.key, $0.value) })), slots: slots)
  }

  /// How a value in the body is kept from being read as anything else.
  private func context(of slot: TemplatedValue.Slot, contentType: String?, in field: Field)
    -> Template.Context
  {
    if slot.place.count > 1 { return .json }
    guard slot.template.parts.count > 1 else { return slot.template.listReferences.isEmpty ? .text : .json }
    if contentType?.lowercased().hasPrefix("application/x-www-form-urlencoded") == true { return .url }
    if case .text(let start) = slot.template.parts[0], let first = start.first(where: { !$0.isWhitespace }),
      "{[".contains(first)
    {
      field.entry(named: "body")?.report(
        "a quote in a value would break out of this JSON; write the body as a mapping, which is sent as JSON")
    }
    return .text
  }
}
