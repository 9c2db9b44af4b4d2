// Telling an answer that lists nothing bad from one that is no list at all.
extension ContentReader {
  /// The columns that earlier answers were judged by.
  struct Shape: Sendable {
    var firstTitle: Substring?
    var names: [String] = []
    /// Those of the readings, where no setting names one.
    var values: [String] = []
    var verdicts: [String] = []
  }

  static let emptiness = FacetError(.invalid, "the answer is empty, so the alert has nothing to judge")

  /// Whether an alert hangs on the records, and not only on whether the source answers.
  var watchesRecords: Bool {
    options.alert != nil
      && (options.show == .status || !options.thresholds.isEmpty || !shape.verdicts.isEmpty)
  }

  /// Refuses an answer, such as an error in place of a table, in which an alert would find all its records gone.
  mutating func holdToShape(_ picked: Picked) throws(FacetError) {
    let firstTitle = picked.data.sheet.titles.first?.prefix { $0 != " " }
    let present = (picked.data.fields + picked.columns).map(\.name)
    if watchesRecords {
      if picked.data.isBlank { throw Self.emptiness }
      let lost: String? =
        if picked.data.count == 0 {
          firstTitle == nil || firstTitle == shape.firstTitle ? nil : shape.firstTitle.map(String.init)
        } else if !shape.names.isEmpty, picked.names.map(\.name) != shape.names || picked.isNameless {
          shape.names[0]
        } else {
          [shape.values, shape.verdicts].first { !$0.isEmpty && !$0.contains(where: present.contains) }?[0]
        }
      if let lost {
        throw FacetError(
          .invalid,
          "the answer no longer has the column “\(lost)”; it has \(picked.data.fields.map(\.name).abridgedList)"
        )
      }
    }
    guard picked.data.count > 0 else { return }
    (shape.firstTitle, shape.names) = (firstTitle, picked.isNameless ? [] : picked.names.map(\.name))
    if !options.thresholds.isEmpty, options.value == nil {
      shape.values =
        (isEachAReading(in: picked) ? numericColumns(in: picked) : [picked.value].compactMap(\.self)).map(
          \.name)
    }
    // In a table, a column called `state` may as well hold Ohio.
    let isAsked = options.show == .status
    guard isAsked || options.alert != nil && options.critical == nil && !options.show.drawsReadings else {
      return
    }
    shape.verdicts = verdicts(in: picked).filter { column in
      isAsked || shape.verdicts.contains(column.name)
        || (0..<min(column.count, 100)).contains {
          Verdict.level(of: column.cells.text(at: $0), under: column.name.lowercased(), isChosen: false)
            ?? .unknown != .unknown
        }
    }
    .map(\.name)
  }
}
