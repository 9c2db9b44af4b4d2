import FacetUI

extension PlaceWeather {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if state.forecast.value == nil, state.forecast.error != nil {
        Text("No forecast for \(state.place.name)").bold()
      }
      LoadingView(state.forecast, "Loading the forecast…") { forecast in
        ScrollView {
          if let current = forecast.current {
            now(current, of: forecast, isUpdating: state.forecast.isLoading)
          }
          if !forecast.hours.isEmpty { hours(of: forecast).padding(top: 1) }
          if !forecast.days.isEmpty { days(of: forecast).padding(top: 1) }
        }
      }
    }
    .frame(maxWidth: 110)
    .grow()
  }

  private func now(_ current: Forecast.Current, of forecast: Forecast, isUpdating: Bool) -> some View {
    let details = [
      current.feelsLike.map { "Feels like \(Format.whole($0, "°"))" },
      current.wind.map { "Wind \(Format.whole($0, " " + forecast.shownWindUnit))" },
      current.humidity.map { "Humidity \(Format.whole($0, "%"))" },
    ]
    let time = current.time.map { "\(Format.day($0)), \(Format.clock($0))" } ?? ""
    let temperature = Text(forecast.temperatureNow).bold().color(forecast.color(of: current.temperature))
    return VStack {
      HStack {
        (temperature + Text("  ") + Condition(code: current.code, isDay: current.isDay).label).lineLimit(1)
          .grow()
        Text(isUpdating ? "updating…" : time).color(.muted).lineLimit(1)
      }
      Text(details.compactMap { $0 }.joined(separator: " · ")).color(.muted)
    }
  }

  /// A bar for every second hour. The scale starts a little below the coldest, so that each has a bar.
  private func hours(of forecast: Forecast) -> some View {
    let shown = stride(from: 0, to: forecast.hours.count, by: forecast.hours.count > 12 ? 2 : 1).map {
      forecast.hours[$0]
    }
    let bars = shown.map { hour in
      BarChart.Bar(
        String(Format.clock(hour.time).prefix(2)), value: hour.temperature,
        text: Format.whole(hour.temperature, "°"), color: forecast.color(of: hour.temperature))
    }
    let span = Self.span(of: shown.map(\.temperature))
    return BarChart(bars, in: span.map { $0.lowerBound - 1...$0.upperBound }).frame(height: 6)
  }

  private func days(of forecast: Forecast) -> some View {
    let week = Self.span(of: forecast.days.flatMap { [$0.low, $0.high] })
    return VStack {
      for day in forecast.days {
        HStack {
          Text(Format.day(day.date)).lineLimit(1).frame(width: 6)
          Condition(code: day.code).label.lineLimit(1).grow()
          Text(day.chanceOfRain ?? 0 > 0 ? Format.whole(day.chanceOfRain, "%") : "").color(.blue).aligned(
            .end
          )
          .frame(width: 4)
          Text(Format.whole(day.low, "°")).color(.muted).aligned(.end).frame(width: 4)
          Self.bar(for: day, in: week, color: forecast.color(of: day.high))
          Text(Format.whole(day.high, "°")).aligned(.end).frame(width: 4)
        }
      }
    }
  }

  /// Where a day's temperatures lie among the week's.
  private static func bar(for day: Forecast.Day, in week: ClosedRange<Double>?, color: Color) -> Text {
    let width = 12
    var marked = 0..<0
    if let week, let span = span(of: [day.low, day.high]) {
      func cell(_ temperature: Double) -> Int {
        let fraction = (temperature - week.lowerBound) / (week.upperBound - week.lowerBound)
        return Int(exactly: (fraction * Double(width - 1)).rounded()) ?? 0
      }
      marked = cell(span.lowerBound)..<max(cell(span.lowerBound), cell(span.upperBound)) + 1
    }
    func line(_ piece: String, _ count: Int) -> Text { Text(String(repeating: piece, count: count)) }
    return
      (line("─", marked.lowerBound) + line("━", marked.count).color(color)
      + line("─", width - marked.upperBound))
      .color(.muted).lineLimit(1)
  }

  private static func span(of values: [Double?]) -> ClosedRange<Double>? {
    let known = values.compactMap { $0 }.filter(\.isFinite)
    return known.min().flatMap { low in known.max().map { low...$0 } }
  }
}
