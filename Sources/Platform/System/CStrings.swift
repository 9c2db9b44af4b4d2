/// C strings that last as long as this object does.
package final class CStrings {
  private var copies: [UnsafeMutablePointer<CChar>?] = []

  package init() {}

  deinit { for copy in copies { free(copy) } }

  package func copy(_ text: String) -> UnsafeMutablePointer<CChar>? {
    let copy = strdup(text)
    copies.append(copy)
    return copy
  }
}
