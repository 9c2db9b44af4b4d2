/// Whether a load that has failed is tried again by itself, and when. The failure shows meanwhile.
public struct Retry: Sendable {
  private static let longestDelay = Duration.seconds(60)

  let delay: @Sendable (any Error, Int) -> Duration?

  /// Creates a rule that gives the wait after a failure, or `nil` to give up. Failures count from 1.
  public init(_ delay: @escaping @Sendable (_ error: any Error, _ failureCount: Int) -> Duration?) {
    self.delay = delay
  }

  /// Never tries again.
  public static let never = Retry { _, _ in nil }

  /// Tries again after `first`, and then after twice as long each time, up to a minute.
  /// A failure that waiting cannot mend (`invalid`, `denied`, `notFound`, `tooLarge`) is final.
  public static func times(_ count: Int, after first: Duration = .seconds(1)) -> Retry {
    Retry { error, failureCount in
      guard failureCount <= count,
        ![.invalid, .denied, .notFound, .tooLarge].contains(FacetError(error).code)
      else { return nil }
      return max(first, min(first * (1 << min(failureCount - 1, 20)), longestDelay))
    }
  }
}
