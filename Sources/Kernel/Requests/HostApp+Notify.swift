extension HostApp {
  /// Tells everyone who is looking, whatever page they are on, with a notice and the bell.
  ///
  ///     try await context.request(HostApp.notify("The build has failed"))
  public static func notify(_ text: String, bell: Bool = true) -> Notify { Notify(text: text, bell: bell) }

  /// The request that ``notify(_:bell:)`` makes.
  public struct Notify: Request, Hashable {
    /// Nothing: an answer means that it was passed on, not that anyone has seen it.
    public typealias Response = Done
    /// Allowed by `host` under `capabilities` in the manifest.
    public static let capability = "host"
    /// Stubs and clients know it as `notify`.
    public static let operation = "notify"
    /// What the notice says.
    public var text: String
    /// Whether it makes a sound too.
    public var bell: Bool
  }
}

extension HostApp.Notify {
  /// Reads `{text, bell}`. By default the bell rings.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(text: try fields.required("text"), bell: try fields.optional("bell") ?? true)
  }
}
