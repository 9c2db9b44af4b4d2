/// A type that can gain fields after it has been saved inside a collection or an optional.
///
/// A field that saved state lacks is taken from the model's initial state. That says nothing about the
/// elements of an array, and `Codable` does not reveal a property's default, so such a type gives its own:
///
///     struct Item: Restorable {
///       var title: String
///       var priority = 3  // added later
///       static let defaults = Item(title: "")
///     }
public protocol Restorable: Codable {
  /// The value from which missing fields are taken.
  static var defaults: Self { get }
}
