import FacetCSystem
import FacetValues

/// A listening Unix socket that only its owner can use. Releasing it removes its file.
package final class UnixSocket: Sendable {
  /// Readable when a client waits to be accepted.
  package let descriptor: Descriptor
  private let path: String
  private let inode: ino_t?

  /// Listens at `path`. A socket there on which nobody listens is replaced; anything else is left alone.
  package init(listeningAt path: String) throws(FacetError) {
    let attempt = "cannot listen on \(path.quoted)"
    try Self.checkLength(of: path, attempt)
    if let found = Self.status(ofName: path) {
      guard found.st_mode & S_IFMT == S_IFSOCK else {
        throw FacetError(.invalid, "\(attempt): something other than a socket is there; name another path")
      }
      guard Self.isAbandoned(path) else {
        throw FacetError(.unavailable, "\(attempt): another process is listening there")
      }
      unlink(path)
    }
    do {
      descriptor = Descriptor(try systemCall { facet_socket_listen(path) })
    } catch {
      throw error.failure(attempt)
    }
    // The working directory may change before the file is removed.
    self.path = FileSystem.realPath(of: path) ?? path
    inode = Self.status(ofName: path)?.st_ino
  }

  deinit {
    // Somebody may have put their own in its place.
    if let found = Self.status(ofName: path), found.st_ino == inode { unlink(path) }
    descriptor.close()
  }

  /// The next client's non-blocking descriptor, or `nil` if none is waiting.
  package func accept() throws(SystemError) -> Descriptor? {
    do {
      return Descriptor(try systemCall { facet_socket_accept(descriptor.number) })
    } catch {
      guard error.number == EAGAIN || error.number == ECONNABORTED else { throw error }
      return nil
    }
  }

  /// Connects, and returns a non-blocking descriptor.
  package static func connect(to path: String) throws(FacetError) -> Descriptor {
    let attempt = "cannot connect to \(path.quoted)"
    try checkLength(of: path, attempt)
    do {
      return Descriptor(try systemCall { facet_socket_connect(path) })
    } catch {
      throw error.failure(attempt)
    }
  }

  private static func checkLength(of path: String, _ attempt: String) throws(FacetError) {
    let limit = Int(facet_socket_path_limit())
    guard path.utf8.count > limit else { return }
    throw FacetError(.tooLarge, "\(attempt): a socket's path may have at most \(limit) bytes")
  }

  /// Of the last component itself, be that a link.
  private static func status(ofName path: String) -> stat? {
    var status = stat()
    return lstat(path, &status) == 0 ? status : nil
  }

  private static func isAbandoned(_ path: String) -> Bool {
    do {
      Descriptor(try systemCall { facet_socket_connect(path) }).close()
      return false
    } catch {
      return error.number == ECONNREFUSED
    }
  }
}

extension Descriptor {
  /// ``writeSome(_:)`` for a socket, which raises no signal if the peer has gone.
  package func sendSome(_ bytes: ArraySlice<UInt8>) throws(SystemError) -> Int {
    do {
      return try systemCall { bytes.withUnsafeBytes { facet_socket_send(number, $0.baseAddress, $0.count) } }
    } catch {
      guard error.number == EAGAIN else { throw error }
      return 0
    }
  }
}
