import FacetKernel
import Testing

struct SecretMaskTests {
  @Test(arguments: [
    ("https://bob:s3cr3t@h/x?page=2&token=abc&key=name&sig=0123456789", ["s3cr3t", "abc", "0123456789"]),
    ("psql postgres://bob:pw@db/x", ["bob:pw"]), ("curl -H 'Authorization: Bearer abc.def'", ["abc.def"]),
    ("PGPASSWORD=hunter2 TOKEN=$TOKEN psql --author=ann", ["hunter2"]), ("https://h/a@b?page_token=x", []),
  ])
  func credentialsAreKnownByWhereTheyStand(text: String, expected: [String]) {
    #expect(Credentials.inText(text) == expected)
  }

  @Test func whatLooksRandomInAWrittenAddressIsOne() {
    let text = "https://h/bot123:AAHdqTcvCH1vGWJxfSeo/send?q=node_cpu_seconds_total"
    #expect(
      Credentials.inWrittenText(text) == ["bot123:AAHdqTcvCH1vGWJxfSeo"] && Credentials.inText(text).isEmpty)
  }

  @Test func onAScreenOnlyCredentialsAreMasked() {
    let mask = SecretMask(environment: [
      "STAGE": "prod", "REGION": "us-east-1", "DB_PASS": "letmein", "X": "a1b2c3d4",
      "UNNAMED_TOKEN": "read-by-a-script",
    ])
    mask.add(variablesNamedIn: ["deploy $STAGE $REGION $DB_PASS $X"])
    let text = "prod-db us-east-1 letmein a1b2c3d4 read-by-a-script"
    #expect(mask.masking(text) == "prod-db us-east-1 *** *** ***")
    #expect(mask.masking(text, for: .file) == "***-db *** *** *** ***")
  }

  @Test func aCredentialThatWasCutIsStillMasked() {
    let mask = SecretMask()
    mask.add(["0123456789abcdefghij"])
    #expect(
      ["it is 012345678", "it is 012345678… so", "bcdefghij ends"].map(mask.masking) == [
        "it is ***", "it is ***… so", "*** ends",
      ])
  }

  @Test func whatIsHeldOutlastsAnyNumberOfOthersWhichAreForgotten() {
    let mask = SecretMask()
    mask.hold(["held-secret"], for: "a")
    for number in 0..<5_000 { mask.hold(["<\(number)>!"], for: "b") }
    #expect(mask.masking("held-secret <0>! <4990>! <4999>!") == "*** <0>! *** ***")
  }

  @Test func noSpellingOfAnySecretIsLeft() {
    var random = SeededGenerator(seed: 3)
    func text(_ count: Int) -> String {
      String((0..<count).compactMap { _ in "ab'\" é/".randomElement(using: &random) })
    }
    for _ in 0..<300 {
      let (mask, secrets) = (SecretMask(), [text(4), text(6), text(9)])
      mask.add(secrets)
      let spellings = secrets.flatMap { [$0, HTTP.escape($0), ShellVariables.escaped($0)] }
      let masked = mask.masking(spellings.shuffled(using: &random).map { text(2) + $0 }.joined())
      #expect(!spellings.contains(where: masked.contains), "\(secrets) in \(masked)")
    }
  }
}
