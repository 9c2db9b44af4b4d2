/// Which of a type's many possible values to make up.
struct Variant {
  /// The emptiest value.
  static let blank = Variant(number: 0)
  /// Not a value but a look at the type: optionals are present and collections have elements, all blank.
  static let survey = Variant(number: 0, isSurvey: true)

  /// For this many samples every field moves in step, so that each is seen to vary from the start.
  /// After them fields move apart, which combines their values.
  private static let stepwiseCount = 4
  private static let depthLimit = 3

  private(set) var number: Int
  private(set) var isSurvey = false
  /// The name of the field that the value is for.
  private(set) var name = "sample"
  /// How many collections lie around it, which bounds its size.
  private var depth = 0

  init(number: Int, isSurvey: Bool = false) {
    self.number = number
    self.isSurvey = isSurvey
  }

  var isBlank: Bool { number == 0 }
  var isAbsent: Bool { !isSurvey && number.isMultiple(of: 3) }
  var elementCount: Int { isSurvey ? 2 : pick([0, 2, 1, 4]) }

  func pick<Choice>(_ choices: [Choice]) -> Choice { choices[number % choices.count] }

  func field(_ name: String) -> Variant {
    var variant = self
    variant.name = name
    if number >= Self.stepwiseCount {
      var generator = SeededGenerator(seed: UInt64(number) ^ name.stableHash)
      variant.number = Self.stepwiseCount + Int(generator.next() >> 32)
    }
    return variant
  }

  func element(_ position: Int) -> Variant {
    var variant = self
    variant.depth += 1
    variant.number = isBlank || depth >= Self.depthLimit ? 0 : number + position
    return variant
  }
}
