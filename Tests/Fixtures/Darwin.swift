// For Scripts/check_platforms.py: what Apple's Swift module adds to its C headers, with the same types.
// If the check lacks a name that the real module has, declare it here. Nothing in this file is ever run.
// swift-format-ignore-file
@_exported import Darwin

public var errno: Int32 {
  get { __error().pointee }
  set { __error().pointee = newValue }
}

public var S_IFMT: mode_t { 0 }
public var S_IFIFO: mode_t { 0 }
public var S_IFCHR: mode_t { 0 }
public var S_IFDIR: mode_t { 0 }
public var S_IFREG: mode_t { 0 }
public var S_IFLNK: mode_t { 0 }
public var S_IFSOCK: mode_t { 0 }
public var SIG_DFL: sig_t? { nil }
public var SIG_IGN: sig_t { { _ in } }
public var TIOCGWINSZ: UInt { 0 }
public var TIOCSWINSZ: UInt { 0 }

public func open(_ path: UnsafePointer<CChar>, _ flags: Int32) -> Int32 { 0 }
public func open(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: mode_t) -> Int32 { 0 }
public func fcntl(_ descriptor: Int32, _ command: Int32) -> Int32 { 0 }
public func fcntl(_ descriptor: Int32, _ command: Int32, _ argument: Int32) -> Int32 { 0 }
public func ioctl(_ descriptor: Int32, _ request: UInt, _ argument: UnsafeMutableRawPointer) -> Int32 { 0 }

// From util.h, which is not among the headers.
public func openpty(
  _ controller: UnsafeMutablePointer<Int32>?, _ device: UnsafeMutablePointer<Int32>?,
  _ name: UnsafeMutablePointer<CChar>?, _ modes: UnsafeMutablePointer<termios>?,
  _ size: UnsafeMutablePointer<winsize>?
) -> Int32 { 0 }
