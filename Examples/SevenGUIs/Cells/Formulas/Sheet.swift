/// Formulas and their values. A change evaluates only the cells that depend on it, each once.
struct Sheet: Equatable {
  private struct Cell: Equatable {
    let text: String
    let formula: Formula
    let references: Set<Address>
    var value = CellValue.text("")
  }

  private var cells: [Address: Cell] = [:]
  /// For each cell, those whose formulas read it.
  private var readers: [Address: Set<Address>] = [:]

  /// What was typed into a cell.
  func text(at address: Address) -> String { cells[address]?.text ?? "" }

  func value(at address: Address) -> CellValue { cells[address]?.value ?? .text("") }

  /// Changes a cell, and returns those that were evaluated for it, in order.
  @discardableResult
  mutating func set(_ address: Address, to text: String) -> [Address] {
    store(text, at: address)
    return evaluate(dependents(of: address))
  }

  private mutating func store(_ text: String, at address: Address) {
    let formula = Formula(parsing: text)
    let cell = Cell(text: text, formula: formula, references: formula.references)
    for source in cells[address]?.references ?? [] { readers[source]?.remove(address) }
    for source in cell.references { readers[source, default: []].insert(address) }
    cells[address] = text.isEmpty ? nil : cell
  }

  /// A cell, and all that read it, directly or not.
  private func dependents(of address: Address) -> Set<Address> {
    var (found, unvisited) = (Set([address]), [address])
    while let next = unvisited.popLast() {
      unvisited += readers[next, default: []].filter { found.insert($0).inserted }
    }
    return found
  }

  /// Evaluates each cell after those that it reads. Any that never get their turn wait on a cycle.
  @discardableResult
  private mutating func evaluate(_ stale: Set<Address>) -> [Address] {
    var waits: [Address: Int] = [:]
    for address in stale { waits[address] = cells[address]?.references.count(where: stale.contains) ?? 0 }
    var ready = stale.filter { waits[$0] == 0 }
    var evaluated: [Address] = []
    while let address = ready.popFirst() {
      if let cell = cells[address] {
        // Which failure a formula meets first must not hide that it waits on a cycle.
        let waitsOnCycle = cell.references.contains { value(at: $0) == .failure(.cycle) }
        let result = waitsOnCycle ? .failure(.cycle) : cell.formula.value { value(at: $0) }
        cells[address]?.value = result
      }
      evaluated.append(address)
      for reader in readers[address] ?? [] {
        waits[reader, default: 0] -= 1
        if waits[reader] == 0 { ready.insert(reader) }
      }
    }
    for address in stale.subtracting(evaluated) { cells[address]?.value = .failure(.cycle) }
    return evaluated
  }

  static func == (left: Sheet, right: Sheet) -> Bool { left.cells == right.cells }
}

/// Only what was typed is saved, as in `{"A0": "=B1"}`. The rest follows from it.
extension Sheet: Codable {
  init(from decoder: any Decoder) throws {
    self.init()
    for (name, text) in try [String: String](from: decoder) {
      if let address = Address(name) { store(text, at: address) }
    }
    evaluate(Set(cells.keys))
  }

  func encode(to encoder: any Encoder) throws {
    try Dictionary(uniqueKeysWithValues: cells.map { ($0.description, $1.text) }).encode(to: encoder)
  }
}
