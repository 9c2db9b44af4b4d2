/// Values by key, kept between runs and apart for each feature instance. Needs the capability `storage`.
///
///     try await context.request(Storage.set("places", to: places))
///     let places: [Place]? = try await context.request(Storage.get("places"))?.decoded()
public enum Storage {
  /// Asks for the value of a key: `nil` if there is none, or if it is `null`.
  public static func get(_ key: String) -> Get { Get(key: key) }

  /// Gives a key a value. It is durable by the time of the answer.
  public static func set(_ key: String, to value: some Encodable) throws(FacetError) -> Set {
    Set(key: key, value: try Value(encoding: value))
  }

  /// Removes a key, if it is there.
  public static func delete(_ key: String) -> Delete { Delete(key: key) }

  /// Asks whether a key is there.
  public static func exists(_ key: String) -> Exists { Exists(key: key) }

  /// Asks for the keys, or for those that start with `prefix`, in the order of their bytes.
  public static func keys(prefix: String? = nil) -> Keys { Keys(prefix: prefix) }

  /// The request that ``get(_:)`` makes.
  public struct Get: Request, Hashable {
    /// The value, if there is one.
    public typealias Response = Value?
    /// Allowed by `storage` under `capabilities` in the manifest.
    public static let capability = "storage"
    /// Stubs and clients know it as `get`.
    public static let operation = "get"
    /// The key to look up.
    public var key: String
  }

  /// The request that ``set(_:to:)`` makes.
  public struct Set: Request, Hashable {
    /// Nothing: an answer means that it succeeded.
    public typealias Response = Done
    /// Allowed by `storage` under `capabilities` in the manifest.
    public static let capability = "storage"
    /// Stubs and clients know it as `set`.
    public static let operation = "set"
    /// The key to set.
    public var key: String
    /// Its new value.
    public var value: Value
  }

  /// The request that ``delete(_:)`` makes.
  public struct Delete: Request, Hashable {
    /// Nothing: an answer means that it succeeded.
    public typealias Response = Done
    /// Allowed by `storage` under `capabilities` in the manifest.
    public static let capability = "storage"
    /// Stubs and clients know it as `delete`.
    public static let operation = "delete"
    /// The key to remove.
    public var key: String
  }

  /// The request that ``exists(_:)`` makes.
  public struct Exists: Request, Hashable {
    /// Whether the key is there.
    public typealias Response = Bool
    /// Allowed by `storage` under `capabilities` in the manifest.
    public static let capability = "storage"
    /// Stubs and clients know it as `exists`.
    public static let operation = "exists"
    /// The key to look for.
    public var key: String
  }

  /// The request that ``keys(prefix:)`` makes.
  public struct Keys: Request, Hashable {
    /// The keys that match, in the order of their bytes.
    public typealias Response = [String]
    /// Allowed by `storage` under `capabilities` in the manifest.
    public static let capability = "storage"
    /// Stubs and clients know it as `keys`.
    public static let operation = "keys"
    /// What the keys must start with.
    public var prefix: String?
  }
}
