import FacetValues

/// A system call that failed.
public struct SystemError: Error, Hashable, CustomStringConvertible {
  /// The value of `errno`.
  public let number: Int32

  package init(_ number: Int32 = errno) { self.number = number }

  /// The system's words for it.
  public var description: String { String(cString: strerror(number)) }

  /// The error for a user, as in `failure("cannot read 'a.txt'")`.
  public func failure(_ attempt: String) -> FacetError {
    let code: FacetError.Code =
      switch number {
      case ENOENT, ENOTDIR: .notFound
      case EACCES, EPERM, EROFS: .denied
      case EFBIG: .tooLarge
      default: .failed
      }
    return FacetError(code, "\(attempt): \(self)")
  }
}

/// Makes a call that returns -1 on failure, again for as long as signals interrupt it.
@discardableResult
public func systemCall<Status: BinaryInteger>(_ call: () -> Status) throws(SystemError) -> Status {
  while true {
    let status = call()
    if status != -1 { return status }
    if errno != EINTR { throw SystemError() }
  }
}
