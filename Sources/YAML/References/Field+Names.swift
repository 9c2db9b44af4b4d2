import FacetValues

// Ids, titles and references, as the file that they are written in means them.
extension Field {
  /// That of the file which has its value.
  package var namespace: Namespace? { reading.namespace(of: node.location.source) }

  /// Its key as it was typed, before its file's prefix was put in front.
  package var typedName: String {
    String(name.trimmingPrefix(reading.namespace(of: keyLocation.source)?.prefix ?? ""))
  }

  /// The id by which the workspace knows the feature that it names.
  package func featureID() -> String? { string().map(wholeID) }

  /// The title by which the workspace knows the page that it names.
  package func pageTitle() -> String? { string().map { namespace?.pageTitle($0) ?? $0 } }

  /// The id by which the workspace knows something that is named here.
  package func wholeID(_ name: String) -> String { namespace?.id(name) ?? name }

  /// Advice on an unknown id, which spells the ids of this file as it does.
  package func suggestion(for id: String, amongIDs ids: [String]) -> String {
    let prefix = namespace?.prefix ?? ""
    let own = ids.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
    return id.suggestion(from: id.nearestMatch(in: own) == nil && id.nearestMatch(in: ids) != nil ? ids : own)
  }

  /// A reference that is written here, with its feature's whole id or its input's value.
  func resolve(_ reference: Reference) -> Reference? {
    guard reference.given == nil else { return reference }
    guard reference.path.feature == Reference.inputsName, let inputs = namespace?.inputs else {
      return reference.leading(to: wholeID(reference.path.feature), reference.path.steps)
    }
    let name = reference.path.firstName ?? ""
    switch inputs[name] {
    case nil:
      return reject("this file has no input \(name.quoted)\(name.suggestion(from: inputs.keys.sorted()))")
    case .following(let outer):
      var followed = outer.leading(
        to: outer.path.feature, outer.path.steps + reference.path.steps.dropFirst())
      followed.fallback = reference.fallback ?? outer.fallback
      return followed
    case .given(let given, _):
      return reference.giving(given)
        ?? reject(
          "\(reference) has no value; give \(name.quoted) one, or write a default as in ${\(reference.path):-text}"
        )
    }
  }

  /// Whether a reference that is written here is to an input whose value is known as the config is read.
  func isKnown(_ reference: Reference) -> Bool {
    guard reference.path.feature == Reference.inputsName else { return false }
    if case .following = input(of: reference) { return false }
    return reference.given != nil || namespace?.inputs != nil
  }

  func input(of reference: Reference) -> Namespace.Input? {
    guard reference.path.feature == Reference.inputsName else { return nil }
    return reference.path.firstName.flatMap { namespace?.inputs?[$0] }
  }

  /// The reference to a known input, if that is all that is written here.
  var soleInput: Reference? {
    guard expander != nil, !isOverride, var text = node.text?[...],
      let reference = try? Reference(taking: &text), text.isEmpty, isKnown(reference)
    else { return nil }
    return reference
  }

  /// The value of an input that stands alone, which may so be a number, a list or a mapping.
  func value(ofInput written: Reference, as type: SettingType) -> Value? {
    guard let reference = resolve(written), let given = reference.given else { return nil }
    if given.isHidden { expander?.hide(self) }
    let value = reference.givenState.flatMap(reference.path.value) ?? .null
    guard type != .any else { return value }
    let source = SourceFile("", name: name, directory: node.location.source.directory, origin: .literal)
    let root = YAMLNode(.object([name: value]), at: source.start)
    do {
      return try YAMLDocument(root: root).read { root in
        root.reading.relocation = reading.relocation
        return root.entries()?.first?.value(of: type)
      }
    } catch {
      let cause = given.isHidden ? "" : ": " + error.all.map(\.message).joined(separator: "; ")
      return reject("\(written) does not fit here\(cause)")
    }
  }
}
