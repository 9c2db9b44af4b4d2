/// A name or a position in a coding path.
package struct AnyCodingKey: CodingKey {
  package let stringValue: String
  package let intValue: Int?

  package init(_ name: String) { (stringValue, intValue) = (name, nil) }
  package init(stringValue: String) { self.init(stringValue) }
  package init(intValue: Int) { (stringValue, self.intValue) = (String(intValue), intValue) }
}
