@testable import FacetScreen

extension Surface {
  var focusedID: String? { focusedElement?.node.id }
}
