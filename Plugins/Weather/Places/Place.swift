import FacetUI

/// A named point on the map.
struct Place: Codable, Equatable, Identifiable, Sendable {
  var name: String
  /// What tells it from others of its name, such as "Oregon, United States".
  var region: String?
  var latitude: Double
  var longitude: Double

  var id: String { "\(name)@\(latitude),\(longitude)" }
}

/// A place that the user added.
///
/// Each has a storage key of its own, so that saving one can never overwrite others that failed to load.
struct Favourite: Codable, Equatable, Sendable {
  static let keyPrefix = "favourite/"

  var place: Place
  /// Favourites are shown in rising order of this.
  var position: Int

  var key: String { Self.keyPrefix + place.id }
}
