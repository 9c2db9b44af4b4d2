import FacetConfig
import FacetProtocol
import FacetSystem
import FacetWorkspace

/// Plugins behind the C functions of `facet.h`.
///
/// A shared library defines `facet_open` with this, and gets `facet_send` and `facet_close` by importing it.
/// `docs/embedding.md` shows how.
public struct Embedding: Sendable {
  /// `facet_callback`.
  public typealias Callback = @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CChar>?, Int) -> Void

  private let plugins: [Plugin]
  private let handlers: Handlers

  /// Creates an embedding.
  ///
  /// - Parameters:
  ///   - plugins: What a config may name.
  ///   - handlers: Answers to requests that the host does not take on.
  public init(plugins: [Plugin], handlers: Handlers = Handlers()) {
    self.plugins = plugins
    self.handlers = handlers
  }

  /// Does what `facet_open` promises.
  public func open(config: UnsafePointer<CChar>?, callback: Callback?, context: UnsafeMutableRawPointer?)
    -> OpaquePointer?
  {
    guard let callback else { return nil }
    let client = EmbeddingClient(callback: callback, context: context)
    do {
      guard let config else { throw FacetError(.invalid, "the config is NULL") }
      let session = try EmbeddedSession(factory(config: config), client: client)
      return OpaquePointer(Unmanaged.passRetained(session).toOpaque())
    } catch {
      client.deliver(
        Message.response(id: .null, .failure(RPCError(FacetError(.invalid, "\(error)")))).line[...])
      return nil
    }
  }

  private func factory(config: UnsafePointer<CChar>) throws -> WorkspaceFactory {
    let bytes = UnsafeRawBufferPointer(start: config, count: strlen(config))
    let assembler = Assembler(
      name: "the library", plugins: plugins, environment: ProcessInfo.processInfo.environment)
    var factory = try assembler.assemble(YAMLDocument(SourceFile(bytes: Array(bytes), name: "config")))
      .factory
    if let place = factory.configuration.location {
      factory.handlers.register(Location.Current.self) { _, _ in
        Location(latitude: place.latitude, longitude: place.longitude)
      }
    }
    factory.handlers = factory.handlers.merging(handlers)
    return factory
  }
}

/// `facet_send`.
@_cdecl("facet_send")
package func send(to session: OpaquePointer?, line: UnsafeRawPointer?, length: Int) {
  guard let session, let line, length > 0 else { return }
  Unmanaged<EmbeddedSession>.fromOpaque(UnsafeRawPointer(session)).takeUnretainedValue()
    .send(UnsafeRawBufferPointer(start: line, count: length))
}

/// `facet_close`.
@_cdecl("facet_close")
package func close(session: OpaquePointer?) -> Int32 {
  guard let session else { return 0 }
  let reference = Unmanaged<EmbeddedSession>.fromOpaque(UnsafeRawPointer(session))
  guard let status = reference.takeUnretainedValue().close() else { return -1 }
  reference.release()
  return status
}
