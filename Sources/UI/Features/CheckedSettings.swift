/// Generated settings with rules that a manifest cannot state. A config that breaks one is refused at that setting.
///
///     extension Timer.Settings: CheckedSettings {
///       var mistakes: [String: String] { warning < length ? [:] : ["warning": "it must be less than 'length'"] }
///     }
///
/// Settings that get their values later, from references or from a client, are not checked.
public protocol CheckedSettings: Decodable {
  /// What is wrong, by the name that the manifest gives each setting.
  var mistakes: [String: String] { get }
}
