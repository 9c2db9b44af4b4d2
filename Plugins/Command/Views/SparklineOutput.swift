internal import FacetReading
import FacetUI

/// The points so far, under the latest of them and their range.
struct SparklineOutput: View {
  let output: String
  let history: [Double?]
  /// The unit of the points.
  let unit: String?
  let scale: ScaleEnds

  var body: some View {
    let values = history.compactMap { $0 }
    return Group {
      if let last = values.last, let low = values.min(), let high = values.max() {
        let series = Series(String(strippingANSI: output.utf8))
        let suffix = series.unit?.symbol == unit ? "" : unit ?? ""
        let latest = series.single?.text ?? Self.format(last) + suffix
        HStack {
          (Text(latest).bold() + Text(" \(series.single?.label ?? "")")).lineLimit(1)
            .frame(minWidth: latest.count + 1).grow()
          Text("\(Self.format(low)) to \(Self.format(high))\(suffix)").color(.muted).lineLimit(1)
            .hiddenIfCut()
        }
        // The scale is that of all the points, as the caption's range is, however few of them fit.
        Sparkline(history, in: scale.range(from: low, to: high)).color(.accent).grow()
      }
    }
  }

  private static func format(_ number: Double) -> String {
    Int(exactly: number).map(String.init) ?? "\(number)"
  }
}
