/// `SOCK_STREAM` as `socket` takes it. Glibc alone declares it in an enum.
package var streamSocketType: Int32 {
  #if canImport(Glibc)
    Int32(SOCK_STREAM.rawValue)
  #else
    SOCK_STREAM
  #endif
}
