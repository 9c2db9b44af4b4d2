import FacetKernel

/// Runs blocking work on threads of their own, and returns when all have ended.
package func onThreads(_ count: Int, stackSize: Int = 8 << 20, _ work: @escaping @Sendable (Int) -> Void)
  async throws
{
  let ends = (0..<count).map { _ in Promise<Void>() }
  for (number, end) in ends.enumerated() {
    try WorkerThread.start(stackSize: stackSize) {
      work(number)
      end.resolve(.success(()))
    }
  }
  for end in ends { try await end.value }
}
