import FacetWorkspace
import Testing

struct KeyTests {
  @Test(arguments: [
    ("+", "+"), ("ctrl++", "ctrl++"), ("G", "G"), ("shift+g", "G"), ("Ctrl+N", "ctrl+n"),
    ("ctrl + n", "ctrl+n"),
    ("shift+ctrl+N", "ctrl+shift+n"), ("Escape", "esc"), (" ", "space"), ("PgUp", "pageup"), ("F12", "f12"),
    ("option+你", "alt+你"),
  ])
  func aKeyHasOneCanonicalName(typed: String, canonical: String) throws {
    #expect(try Key(parsing: typed).description == canonical)
    #expect(try Key(parsing: canonical) == Key(parsing: typed))
  }

  @Test(arguments: [
    ("entre", "unknown key 'entre'; did you mean 'enter'?"),
    ("ctrl-n", "unknown key 'ctrl-n'; did you mean 'ctrl+n'?"),
    ("crtl+n", "unknown modifier 'crtl' in the key 'crtl+n'; did you mean 'ctrl'?"),
    ("", "unknown key ''; write one character, or a name like enter or ctrl+n"),
    ("\u{1B}", #"unknown key '\u{1b}'; write one character, or a name like enter or ctrl+n"#),
  ])
  func aBadNameGetsAHint(typed: String, message: String) {
    #expect(throws: FacetError(.invalid, message)) { try Key(parsing: typed) }
  }
}
