/// `SOCK_STREAM` as `socket` takes it. Glibc alone declares it in an enum.
package var streamSocketType: Int32 {
  #if canImport(Glibc)
    Int32(SOCK_STREAM.rawValue)
  #else
    SOCK_STREAM
  #endif
}

extension stat {
  /// When the file's contents last changed. Apple's systems give the field another name.
  package var modificationTime: timespec {
    #if canImport(Darwin)
      st_mtimespec
    #else
      st_mtim
    #endif
  }
}
