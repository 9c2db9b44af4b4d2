/// The points so far, under the latest of them and their range.
struct SparklineView: View {
  let history: [Double?]
  let latest: Measure
  /// The unit of the points, where it is not the one that the latest was written in.
  let unit: String
  let options: MonitorOptions

  var body: some View {
    let values = history.compactMap { $0 }
    let reading = latest.text + latest.level.mark
    return Group {
      if let low = values.min(), let high = values.max() {
        HStack {
          (Text(reading).bold().color(latest.color) + Text(" \(latest.label)")).lineLimit(1)
            .frame(minWidth: reading.count + 1).grow()
          Text("\(digits(of: low)) to \(digits(of: high))\(suffix)").color(.muted).lineLimit(1).hiddenIfCut()
        }
        // The scale is that of all the points, as the caption's range is, however few of them fit.
        Sparkline(history, in: options.scale.range(from: low, to: high)).color(latest.color ?? .accent).grow()
      }
    }
  }

  private var suffix: String { options.numberStyle.suffix ?? unit }

  private func digits(of number: Double) -> String {
    let isAsPrinted = options.format == .text && options.decimals == nil
    return isAsPrinted ? NumberStyle.exact(number) : options.numberStyle.digits(of: number)
  }
}
