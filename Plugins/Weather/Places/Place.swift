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
  private static let keyPrefix = "favourite/"

  var place: Place
  /// Favourites are shown in rising order of this.
  var position: Int

  var key: String { Self.keyPrefix + place.id }

  /// All that can be read, and the reason if some cannot.
  static func loadAll(_ context: EffectContext<some Any>) async -> (
    favourites: [Favourite], problem: FacetError?
  ) {
    var favourites: [Favourite] = []
    var problem: FacetError?
    do {
      for key in try await context.request(Storage.keys(prefix: keyPrefix)) {
        do {
          if let saved = try await context.request(Storage.get(key)) {
            favourites.append(try saved.decoded())
          }
        } catch {
          problem = FacetError(error)
        }
      }
    } catch {
      problem = FacetError(error)
    }
    return (favourites.sorted { $0.position < $1.position }, problem)
  }
}
