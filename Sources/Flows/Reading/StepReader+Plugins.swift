import FacetConfig
import FacetProtocol

extension StepReader {
  /// Reads what a recorded plugin's program did: it rendered, answered and failed, in that order.
  func plugin(_ field: Field) -> Step.Kind? {
    let keys = [
      "feature", "state", "view", "file", "notifies", "answers", "reply", "error", "fails", "stderr",
    ]
    guard let fields = field.fields(keys), let feature = known.feature(in: fields) else { return nil }
    guard known.isReplayed(feature) else {
      return field.reject(
        "the plugin of \(feature.quoted) is not listed under 'plugins', so it speaks for itself")
    }
    for (key, needed) in [("reply", "answers"), ("error", "answers"), ("stderr", "fails")]
    where fields[needed] == nil {
      fields[key]?.reportAtKey("\(key.quoted) needs \(needed.quoted)")
    }
    let events = [render(fields), order(fields), answer(fields), failure(fields)].compactMap(\.self)
    guard fields.all.contains(where: { $0.name != "feature" }) else {
      return field.reject("this step needs 'state', 'view', 'file', 'answers' or 'fails'")
    }
    return .plugin(feature: feature, events)
  }

  private func render(_ fields: Fields) -> PluginEvent? {
    let file = fields["file"]?.jsonFile()
    let (state, view) = (fields["state"]?.value() ?? file?["state"], fields["view"]?.value() ?? file?["view"])
    return state == nil && view == nil ? nil : .rendered(state: state, view: view)
  }

  private func order(_ fields: Fields) -> PluginEvent? {
    let methods = ["request", "cancel", "publish", "warn"]
    guard let order = fields["notifies"]?.fields(methods)?.requireOne(of: methods) else { return nil }
    return order.value().map { .ordered(method: order.name, params: $0) }
  }

  private func answer(_ fields: Fields) -> PluginEvent? {
    guard let call = fields["answers"]?.value(asTyped: true) else { return nil }
    guard let outcome = fields.atMostOne(of: ["reply", "error"]) else {
      return .answered(call: call, .success(nil))
    }
    return .answered(
      call: call, outcome.name == "reply" ? .success(outcome.value()) : .failure(outcome.error()))
  }

  private func failure(_ fields: Fields) -> PluginEvent? {
    fields["fails"]?.nonEmptyString().map {
      .failed(reason: $0, errorLines: fields["stderr"]?.oneOrMany().compactMap { $0.string() } ?? [])
    }
  }
}
