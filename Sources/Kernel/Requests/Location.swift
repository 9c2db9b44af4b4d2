/// A place on Earth. Asking for the user's needs the capability `location`.
///
///     let here = try await context.request(Location.current)
public struct Location: Codable, Hashable, Sendable {
  /// Degrees north of the equator; south is negative.
  public var latitude: Double
  /// Degrees east of Greenwich; west is negative.
  public var longitude: Double

  /// Creates a place from decimal degrees, which are not checked.
  public init(latitude: Double, longitude: Double) {
    self.latitude = latitude
    self.longitude = longitude
  }

  /// Asks where the user is. The config or a client answers; otherwise it fails with `unavailable`.
  public static var current: Current { Current() }

  /// The request that ``current`` makes.
  public struct Current: Request, Hashable {
    /// Where the user is.
    public typealias Response = Location
    /// Allowed by `location` under `capabilities` in the manifest.
    public static let capability = "location"
    /// Stubs and clients know it as `current`.
    public static let operation = "current"
  }
}

extension Handlers {
  /// Answers with the location that was configured. It is never looked up.
  package static func location(_ location: Location?) -> Handlers {
    var handlers = Handlers()
    handlers.register(Location.Current.self) { _, _ in
      guard let location else {
        throw FacetError(
          .unavailable,
          "the location is unavailable; add 'location: {latitude: …, longitude: …}' to the config")
      }
      return location
    }
    return handlers
  }
}
