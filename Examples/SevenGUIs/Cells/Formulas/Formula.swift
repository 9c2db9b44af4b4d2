/// What a cell shows.
enum CellValue: Equatable {
  case number(Double)
  case text(String)
  case failure(Failure)
}

/// Why a cell has no value.
enum Failure: String {
  case syntax = "#SYNTAX"
  case name = "#NAME"
  case arguments = "#ARGS"
  case number = "#NUM"
  case cycle = "#CYCLE"
}

/// What was typed into a cell, parsed: `Total`, `2.5`, `=A0` or `=div(sum(A0:A9), 10)`.
enum Formula: Equatable {
  case constant(CellValue)
  case reference(Address)
  case range(Address, Address)
  case call(String, [Formula])

  /// The cells that it reads.
  var references: Set<Address> {
    switch self {
    case .constant: []
    case .reference(let address): [address]
    case .range(let first, let last): Set(first.rectangle(to: last))
    case .call(_, let arguments): Set(arguments.flatMap(\.references))
    }
  }

  func value(reading cell: (Address) -> CellValue) -> CellValue {
    switch self {
    case .constant(let value): return value
    case .reference(let address): return cell(address)
    case .range: return .failure(.arguments)
    case .call(let name, let arguments):
      var numbers: [Double] = []
      for value in arguments.flatMap({ $0.values(reading: cell) }) {
        switch value {
        case .number(let number): numbers.append(number)
        case .text: numbers.append(0)
        case .failure: return value
        }
      }
      return Self.apply(name, to: numbers)
    }
  }

  /// What it gives a function: a range spreads into its cells.
  private func values(reading cell: (Address) -> CellValue) -> [CellValue] {
    guard case .range(let first, let last) = self else { return [value(reading: cell)] }
    return first.rectangle(to: last).map(cell)
  }

  private static func apply(_ name: String, to numbers: [Double]) -> CellValue {
    func checked(_ result: Double) -> CellValue { result.isFinite ? .number(result) : .failure(.number) }
    func pair(_ operation: (Double, Double) -> Double) -> CellValue {
      numbers.count == 2 ? checked(operation(numbers[0], numbers[1])) : .failure(.arguments)
    }
    return switch name {
    case "add": pair(+)
    case "sub": pair(-)
    case "mul": pair(*)
    case "div": pair(/)
    case "mod": pair { $0.truncatingRemainder(dividingBy: $1) }
    case "sum": checked(numbers.reduce(0, +))
    case "prod": checked(numbers.reduce(1, *))
    default: .failure(.name)
    }
  }
}
