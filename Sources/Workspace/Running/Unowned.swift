/// A reference that does not keep its object, for a list that the object leaves as it is released.
struct Unowned<Object: AnyObject> {
  private let reference: Unmanaged<Object>

  init(_ object: Object) { reference = .passUnretained(object) }

  var object: Object { reference.takeUnretainedValue() }

  func refers(to other: Object) -> Bool { reference.toOpaque() == Unmanaged.passUnretained(other).toOpaque() }
}
