// Times keys in large views beside tiny ones, and fails if one costs over twice as much.
import FacetSystem

func report(_ comparison: Comparison) throws -> Bool {
  let (tiny, large) = (try comparison.time(isLarge: false), try comparison.time(isLarge: true))
  let ratio = (large / tiny * 10).rounded() / 10
  print("| \(comparison.name) | \(Int(large)) µs a key, \(ratio) times the \(Int(tiny)) µs in a tiny one |")
  return large <= 2 * tiny
}

exit(try (Comparison.documents + Comparison.reading).map(report).contains(false) ? 1 : 0)
