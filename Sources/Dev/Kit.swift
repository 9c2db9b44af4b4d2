import FacetApp
import FacetSystem

/// Facet's libraries, prebuilt, as a package with the same products. `Scripts/make_kit.py` writes it.
struct Kit {
  /// Its `kit.json`.
  struct Label: Decodable {
    /// Facet's.
    let version: String
    /// What `swift --version` printed. No other compiler can read its modules.
    let compiler: String
    /// Differs between any two kits.
    let digest: String
  }

  let folder: String
  let label: Label

  /// The one that `FACET_KIT` names, or else the one that was built or installed with this program.
  static func find(environment: [String: String]) throws(FacetError) -> Kit? {
    if let named = environment["FACET_KIT"], !named.isEmpty { return try Kit(in: named) }
    let places = [
      FileSystem.programFolder.map { $0 + "/facet-kit" },
      FileSystem.installPrefix.map { $0 + "/lib/facet/kit" },
    ]
    return try places.compactMap(\.self).first(where: FileSystem.exists).map(Kit.init)
  }

  private init(in folder: String) throws(FacetError) {
    self.folder = FileSystem.realPath(of: folder) ?? folder
    do throws(FacetError) {
      label = try Value(json: FileSystem.read(FilePath.join(folder, "kit.json"), limit: 1 << 20)).decoded()
    } catch {
      throw FacetError(error.code, "\(folder.quoted) is not a kit: \(error)")
    }
  }

  /// Why a compiler cannot use it, given what that says of its version.
  func objection(to compiler: String) -> String? {
    let (ours, theirs) = (Self.lines(of: label.compiler), Self.lines(of: compiler))
    guard ours != theirs else { return nil }
    let (wanted, found) = zip(ours + ["nothing more"], theirs + ["silent"]).first { $0 != $1 } ?? ("", "")
    return "the kit is for \(wanted.quoted), and this compiler is \(found.quoted)"
  }

  private static func lines(of text: String) -> [String] {
    text.split(whereSeparator: \.isNewline).map(String.init)
  }
}
