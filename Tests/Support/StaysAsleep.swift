import FacetKernel
import FacetSystem

/// Waits until no thread of a process has run for two seconds, which any timer at all would prevent.
package func staysAsleep(_ process: pid_t) async throws -> Bool {
  var last = (count: -1, time: ContinuousClock.now)
  return try await eventually {
    let count = try FileSystem.entries(of: "/proc/\(process)/task").reduce(0) { sum, thread in
      let status = (try? Project.text(at: "/proc/\(process)/task/\(thread)/status")) ?? ""
      return status.matches(of: /ctxt_switches:\s*(\d+)/).reduce(sum) { $0 + (Int($1.1) ?? 0) }
    }
    if count != last.count { last = (count, .now) }
    return last.time.duration(to: .now) > .seconds(2)
  }
}
