import FacetCounter
import FacetShapes
import FacetSystem
import FacetTestSupport
import FacetUI
import Testing

@testable import FacetKotlin

/// What needs no JVM. `Scripts/test-kotlin` compiles and runs the output.
struct KotlinGeneratorTests {
  private let generator = KotlinGenerator(
    plugins: [.shapes, .counter], instances: [], package: "com.example")

  @Test func aViewModelHasAMethodForEachPublicAction() throws {
    let text = try #require(generator.files().first { $0.path == "com/example/CounterViewModel.kt" }).text
    for excerpt in [
      "    /** Add one step. */\n    fun increment() = send(\"increment\")\n",
      #"    fun set(value: Long) = send("set", Json.of("value" to Codecs.long.encode(value)))"#,
      "    suspend fun fullName(first: String, last: String): String",
      "data class CounterState(val count: Long, val isTicking: Boolean) {",
    ] {
      #expect(text.contains(excerpt))
    }
    #expect(!text.contains("fun tick"))
  }

  @Test func everyFileOfTheRuntimeIsWritten() throws {
    let written = Runtime.files.map { FilePath.name(of: $0.path) }
    #expect(try written.sorted() == FileSystem.entries(of: Project.path("SDKs/Kotlin/Runtime")))
    for file in Runtime.files {
      let source = try Project.text(
        at: Project.path("SDKs/Kotlin/Runtime/" + FilePath.name(of: file.path)))
      #expect(file.text == source)
    }
  }

  @Test func twoRunsWriteTheSameBytes() async throws {
    let folder = try TemporaryFolder()
    for run in ["first", "second"] {
      let output = try await folder.runFacet(["generate", "kotlin", "--out", run])
      #expect(output.status == 0)
    }
    #expect(try folder.read("first/facet/features/WeatherViewModel.kt").contains("fun samples("))
    #expect(
      try await runProgram(["diff", "-r", "first", "second"], directory: folder.root) == Program.Output())
  }

  @Test func aFileThatWasNotGeneratedIsNeverReplaced() throws {
    let folder = try TemporaryFolder()
    try folder.write("com/example/CounterViewModel.kt", "mine")
    let error = #expect(throws: FacetError.self) { try generator.write(to: folder.root) }
    #expect(error?.code == .denied)
    #expect(try folder.read("com/example/CounterViewModel.kt") == "mine")
    #expect(try FileSystem.entries(of: folder.root) == ["com"])
  }

  @Test func namesAreLegalAndDistinct() {
    var names = Names(reserved: ["close"], suffix: "Action")
    let sources = [
      "forecast_url", "URLPath", "ID", "_0", "in", "close", "Close", "one.two three", "größe", "", "😀",
    ]
    #expect(
      sources.map { names.member($0) } == [
        "forecastUrl", "urlPath", "id", "value0", "`in`", "closeAction", "closeAction2", "oneTwoThree",
        "größe", "value",
        "valueAction",
      ])
    #expect(["partlyCloudy", "2d"].map { names.constant($0) } == ["PARTLY_CLOUDY", "VALUE_2D"])
  }

  @Test func textStaysText() {
    #expect(Syntax.string("$a \"\\\n") == #""\$a \"\\\n""#)
    #expect(Syntax.comment("a */ b\n/* c") == "/** a *&#47; b &#47;* c */\n")
    #expect(Syntax.jsonText(["$a"]) == #""""["\u0024a"]""""#)
  }

  @Test(arguments: ["", "a..b", "a/b", "1a", "facet", "kotlin.x"]) func aPackageThatCannotBeIsRefused(
    name: String
  ) {
    #expect(!KotlinGenerator.isValid(package: name))
  }
}
