/// Made-up values of a type, for previews and for clients. They are derived from its `Codable` conformance,
/// are the same on every run, and a shorter list is the start of a longer one.
///
///     extension Profile.State: Sampled {
///       static var samples: Samples<Self> {
///         Samples().values(["Ada", "Grace"], for: \.name).validated { try $0.checked() }
///       }
///     }
public struct Samples<Subject: Codable & Sendable>: Sendable {
  private var given: [Subject] = []
  private var fields: [@Sendable (inout Subject, Variant) -> Void] = []
  private var validators: [@Sendable (Subject) throws -> Subject] = []

  /// Creates the samples that are derived with no help.
  public init() {}

  /// Takes one field from the given values, which are combined with those of the other fields.
  public func values<Field: Sendable>(
    _ values: [Field], for keyPath: WritableKeyPath<Subject, Field> & Sendable
  ) -> Samples {
    guard !values.isEmpty else { return self }
    var samples = self
    let name = "field \(fields.count)"
    samples.fields.append { subject, variant in subject[keyPath: keyPath] = variant.field(name).pick(values) }
    return samples
  }

  /// Puts whole values before the derived ones.
  public func including(_ values: [Subject]) -> Samples {
    var samples = self
    samples.given += values
    return samples
  }

  /// Passes every sample through `validate`, which may mend it, or throw to leave it out.
  public func validated(_ validate: @escaping @Sendable (Subject) throws -> Subject) -> Samples {
    var samples = self
    samples.validators.append(validate)
    return samples
  }

  /// The first `count` distinct samples, or all of them if there are fewer.
  public func prefix(_ count: Int) -> [Subject] {
    let prober = Prober()
    var samples: [Subject] = []
    var seen: Set<Value> = []
    var misses = 0
    for number in 0... {
      guard samples.count < count, misses < Self.missLimit else { break }
      if let sample = sample(number, from: prober), let value = try? Value(encoding: sample),
        seen.insert(value).inserted
      {
        samples.append(sample)
        misses = 0
      } else {
        misses += 1
      }
    }
    return samples
  }

  /// How many tries in a row may bring nothing new before the samples are taken to have run out.
  private static var missLimit: Int { 500 }

  private func sample(_ number: Int, from prober: Prober) -> Subject? {
    number < given.count
      ? validate(given[number]) : derive(Variant(number: number - given.count), from: prober)
  }

  /// One sample for use inside another type's. Whole values are then the only ones, if there are any.
  fileprivate func part(_ variant: Variant, from prober: Prober) -> Subject? {
    guard given.isEmpty else { return validate(variant.pick(given)) }
    return (0..<20).lazy.compactMap {
      derive($0 == 0 ? variant : Variant(number: variant.number + $0), from: prober)
    }.first
  }

  private func derive(_ variant: Variant, from prober: Prober) -> Subject? {
    guard var subject = try? prober.derive(Subject.self, variant) else { return nil }
    for setField in fields { setField(&subject, variant) }
    return validate(subject)
  }

  private func validate(_ subject: Subject) -> Subject? { try? validators.reduce(subject) { try $1($0) } }
}

/// A type that gives its own samples, wherever it appears. A type whose decoding refuses made-up values
/// needs this, with whole values, for a schema to be derived of anything that holds it.
public protocol Sampled: Codable, Sendable {
  /// What previews and clients get in place of the derived samples.
  static var samples: Samples<Self> { get }
}

extension Sampled {
  static func sample(_ variant: Variant, from prober: Prober) -> Any? { samples.part(variant, from: prober) }

  fileprivate static var erasedSamples: Any { samples }
}

extension Samples {
  /// The type's own samples if it is ``Sampled``, and otherwise the derived ones.
  package static var ofType: Samples {
    (Subject.self as? any Sampled.Type)?.erasedSamples as? Samples ?? Samples()
  }
}
