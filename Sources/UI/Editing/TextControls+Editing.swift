// These keep the control's type, so they come before the modifiers of any view.

extension TextField {
  /// Tells of the field's cursor and selection, and moves them when the binding changes.
  public func selection(_ selection: Binding<Text.Selection>) -> TextField {
    changed { $0.binding(selection) }
  }

  /// Styles the parts of the text. A secure field shows no styles.
  public func highlighted(by highlighter: Text.Highlighter?) -> TextField {
    changed { $0.prop("highlights", isSecure ? nil : highlighter?.highlights(in: text)) }
  }

  /// Offers texts in a popup as the user types, or presses Down. Choosing one makes it the field's text.
  ///
  /// - Parameters:
  ///   - options: The texts, of which the first 100 are offered.
  ///   - isFiltered: Whether to offer only those that hold the field's text, with those that start with it first.
  public func suggestions(_ options: [String], isFiltered: Bool = true) -> TextField {
    var offered = isSecure ? [] : options
    if isFiltered, !text.isEmpty {
      let search = TextSearch(text.lowercased())
      let starts = offered.map { (option: $0, start: search.matches(in: $0).first) }
      offered = (starts.filter { $0.start == 0 } + starts.filter { $0.start ?? 0 > 0 }).map(\.option)
    }
    return changed {
      $0.prop("suggestions", offered.isEmpty ? nil : .array(offered.prefix(100).map(Value.string)))
    }
  }
}

extension TextEditor {
  /// Tells of the editor's cursor and selection, and moves them when the binding changes.
  public func selection(_ selection: Binding<Text.Selection>) -> TextEditor {
    changed { $0.binding(selection) }
  }

  /// Styles the parts of the text.
  public func highlighted(by highlighter: Text.Highlighter?) -> TextEditor {
    changed { $0.prop("highlights", highlighter?.highlights(in: text)) }
  }

  /// Shows the number of each line beside it.
  public func lineNumbers(_ areShown: Bool = true) -> TextEditor {
    changed { $0.prop("lineNumbers", .flag(areShown)) }
  }
}

extension AnyView {
  fileprivate func binding(_ selection: Binding<Text.Selection>) -> AnyView {
    prop("selection", selection.value.value)
      .listening(EventHandler(.select) { selection.value = try $0.decoded() })
  }
}
