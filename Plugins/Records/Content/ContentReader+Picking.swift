// Which columns the settings mean.
extension ContentReader {
  /// The records, and their columns by the part that each plays.
  struct Picked {
    let data: Dataset
    let areChecks: Bool
    var columns: [Column] = []
    var keys: [Column] = []
    var label: Column?
    /// It has its amounts kept.
    var value: Column?
    var warnings: [String] = []
    /// What an alert knows a record by, and what tells it from others of that name.
    var names: [Column] = []
    var traits: [Column] = []
    var hasTrueNames = false

    var isNameless: Bool { names.allSatisfy(\.cells.bytes.isEmpty) }

    func roll(_ levels: [Level]) -> Roll {
      Roll(
        levels: levels, hasTrueNames: hasTrueNames,
        name: { [names] row in names.map { $0.cells.text(at: row) } },
        traits: { [traits] row in traits.map { $0.cells.text(at: row) } },
        detail: { [value] in value?.shownText(at: $0).plainText ?? "" })
    }
  }

  private static let idTitles: Set = [
    "id", "pid", "ppid", "uid", "gid", "tid", "port", "index", "#", "no", "no.",
  ]

  /// `areChecks` says that the records are those of ``SourceReply/checks``.
  mutating func pick(from data: Dataset, areChecks: Bool) throws(FacetError) -> Picked {
    var picked = Picked(data: data, areChecks: areChecks)
    if options.columns == nil { picked.columns = data.fields.map { settled($0, in: data) } }
    for setting in options.columnSettings {
      // A field that only some records have may be in none for now, and the other columns are still worth seeing.
      var column = Column(setting.title, cells: Cells(values: repeatElement(.null, count: data.count)))
      do { column = try data.column(setting.source) } catch { picked.warnings.append(error.message) }
      picked.columns.append(settled(column, in: data, as: setting))
    }
    picked.keys = try options.keyNames.map { name throws(FacetError) in try column(name, in: picked) }
    picked.value = try options.value.map { name throws(FacetError) in try column(name, in: picked) }
    picked.label = try options.label.map { name throws(FacetError) in try column(name, in: picked) }
    if picked.value == nil, areChecks { picked.value = try? column("latency", in: picked) }
    if picked.value == nil { picked.value = try likelyValue(in: picked) }
    picked.label =
      picked.label ?? picked.keys.last ?? data.fields["name"]
      ?? picked.columns.first { column in
        column.name != picked.value?.name && !column.type.isNumeric
          && (options.time == nil || column.type == .text)
          && (options.show != .status || !Verdict.titles.contains(column.name.lowercased()))
      }
    picked.value = picked.value.map { asReadings($0, isLatency: areChecks && $0.name == "latency") }
    pickNames(in: &picked)
    return picked
  }

  /// Where no setting names the records, a column that is likely to stay the same does, for the whole run.
  private func pickNames(in picked: inout Picked) {
    let steady = picked.columns.filter { column in
      column.name != picked.value?.name && !Verdict.titles.contains(column.name.lowercased())
        && (Self.isID(column) || !column.type.isNumeric && column.type != .time)
    }
    let given =
      picked.keys.isEmpty
      ? [options.label == nil ? picked.data.fields["name"] : picked.label].compactMap(\.self) : picked.keys
    let earlier = (picked.columns + picked.data.fields).first { [$0.name] == shape.names }
    let likely = earlier ?? steady.first { !$0.type.isNumeric } ?? steady.first ?? picked.label
    (picked.names, picked.hasTrueNames) = (
      given.isEmpty ? [likely].compactMap(\.self) : given, !given.isEmpty
    )
    picked.traits = steady
  }

  private static func isID(_ column: Column) -> Bool {
    let title = column.name.lowercased()
    return idTitles.contains(title) || title.hasSuffix("_id") || title.hasSuffix(" id")
      || column.name.hasSuffix("Id")
  }

  /// Whether each column of numbers is a reading with a label of its own.
  func isEachAReading(in picked: Picked) -> Bool {
    options.show.drawsReadings && (picked.data.count == 1 || options.time != nil)
  }

  /// The one among `columns` that a name or a path means, or else any other of the records'.
  mutating func column(_ source: String, in picked: Picked) throws(FacetError) -> Column {
    let title = options.columnSettings.first { $0.source == source }?.title
    if let shown = picked.columns.first(where: { $0.name == source }) ?? picked.columns[title ?? source] {
      return shown
    }
    return settled(try picked.data.column(source), in: picked.data)
  }

  /// The columns that could hold readings. An id is none, nor is what already plays another part.
  func numericColumns(in picked: Picked) -> [Column] {
    let taken = (picked.keys + [picked.label].compactMap(\.self)).map(\.name) + [options.time]
    return picked.columns.filter { column in
      let isStatus = options.show == .status && Verdict.titles.contains(column.name.lowercased())
      return (column.type.isNumeric || shape.values.contains(column.name)) && !taken.contains(column.name)
        && !Self.isID(column) && !isStatus
        && (try? ValuePath(options.time ?? ""))?.member != column.name
    }
  }

  /// Gives a column the type that `unit` or a threshold calls for, and keeps its amounts.
  func asReadings(_ column: Column, isLatency: Bool = false) -> Column {
    var column = column
    var style = column.style ?? NumberStyle()
    (style.unit, style.decimals) = (
      style.unit ?? options.unit ?? (isLatency ? "ms" : nil), style.decimals ?? options.decimals
    )
    column.keepAmounts()
    let isUntyped = column.type == .number || column.type == .text
    if let unit = style.scaledUnit {
      if isUntyped || column.type == unit.type { column.declare(unit.type, bareUnit: unit) }
    } else if let type = options.thresholds.type, type != column.type, isUntyped {
      var typed = column
      typed.declare(type, bareUnit: nil)
      // Bare numbers stay such, and the threshold is then refused for want of `unit`.
      let isSaid = type == .percent && (style.unit == "%" || column.name.contains("%"))
      let isAllZero = column.type == .number && column.amounts.rowsOfUnits.isEmpty
      if isSaid || isAllZero || column.cells.bytes.isEmpty || typed.amounts.hasUnit { column = typed }
    }
    if !column.type.isNumeric { column.declare(.number, bareUnit: nil) }
    if style.unit != nil || style.decimals != nil { column.style = style }
    column.keepAmounts()
    return column
  }

  /// Thresholds judge a column only if it is clear which: the only one of numbers, of their unit, or of percentages.
  private func likelyValue(in picked: Picked) throws(FacetError) -> Column? {
    let isWanted =
      options.show.drawsReadings || !options.thresholds.isEmpty || options.unit != nil
      || options.decimals != nil
    guard isWanted, options.points == nil else { return nil }
    let all = numericColumns(in: picked)
    if let earlier = all.first(where: { [$0.name] == shape.values }) { return earlier }
    guard all.count > 1 else { return all.first ?? picked.columns.first { $0.name == "value" } }
    let type = options.thresholds.type ?? options.numberStyle.scaledUnit?.type ?? .percent
    let likely = all.filter { $0.type == type || type == .percent && $0.name.contains("%") }
    if likely.count == 1 { return likely[0] }
    guard !options.thresholds.isEmpty, !isEachAReading(in: picked) else { return all[0] }
    throw FacetError(
      .invalid,
      "several columns hold numbers; set 'value' to the one to judge: \(all.map(\.name).abridgedList)")
  }

  private mutating func settled(_ field: Column, in data: Dataset, as setting: ColumnSetting? = nil) -> Column
  {
    var column = field
    let own = data.declaration(of: field.name)
    if let setting {
      (column.name, column.title, column.width, column.isHidden) = (
        setting.title, setting.title, setting.width, setting.hidden
      )
    }
    let style = NumberStyle(unit: setting?.unit, decimals: setting?.decimals)
    let bareUnit = style.scaledUnit ?? own.unit.flatMap { ScaledUnit($0[...]) }
    let conventions = AmountReader.Conventions(
      decimal: options.decimal ?? (field.cells.kinds.contains(.json) ? .point : nil),
      likelyDecimal: data.sheet.decimalMark,
      dates: options.dates, bareUnit: bareUnit, now: now)
    column.settle(
      declared: setting?.type ?? bareUnit?.type ?? (style.unit ?? own.unit == "%" ? .percent : own.type),
      earlier: types[column.name], conventions,
      skipping: data.sheet.strayRows)
    types[column.name] = column.type
    let isBareTime = column.type == .time && column.isRightAligned
    if isBareTime || column.type.isNumeric && (style.unit != nil || style.decimals != nil) {
      column.style = style
      column.keepAmounts()
    }
    return column
  }
}
