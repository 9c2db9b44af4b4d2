/// A type in saved state that says what its added fields start as, where blank will not do.
///
/// A field that saved state lacks is taken from the initial state of the model or the child that has it. That says
/// nothing of a plain struct in an array, and `Codable` does not reveal a property's default, so there it is blank:
/// `nil`, `false`, zero, empty, or an enum's first case. For another value:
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
