import FacetCounter
import FacetShapes
import FacetSystem
import FacetTestSupport
import FacetUI
import FacetWeather
import Testing

@testable import FacetKotlin

/// What needs no JVM. `Scripts/test-kotlin` compiles and runs the output.
struct KotlinGeneratorTests {
  private let generator = KotlinGenerator(
    plugins: [.shapes, .counter], instances: [], package: "com.example")

  private func source(of name: String, _ plugin: Plugin) throws -> String {
    let files = try KotlinGenerator(plugins: [plugin], instances: [], package: "a").generate().files
    return try #require(files.first { $0.path == "a/\(name)ViewModel.kt" }).text
  }

  @Test func aViewModelHasAMethodForEachActionOfTheManifestAndItsSettingsShowTheirDefaults() throws {
    let text = try source(of: "Counter", .counter)
    for excerpt in [
      "    /** Add one step. */\n    fun increment() = send(CounterAction.Increment)\n",
      "    fun set(value: Long) = send(CounterAction.Set(value))",
      "    suspend fun fullName(first: String, last: String): String",
      "data class CounterState(val count: Long, val isTicking: Boolean) {",
      " * @property step How much one press adds.\n", "val step: Long = 1L",
      "val interval: Duration = 1.seconds",
    ] {
      #expect(text.contains(excerpt))
    }
    #expect(!text.contains(#""tick""#))
  }

  @Test func aChildsActionsAreTypedButForThoseOfEffects() throws {
    let text = try source(of: "Weather", .weather)
    #expect(
      text.contains(
        "val action: WeatherPlaceSearchAction,\n    ) : WeatherScreenAction"))
    #expect(text.contains("data class QueryChanged(val value: String) : WeatherPlaceSearchAction"))
    #expect(["restored", "located"].filter { text.contains("\"\($0)\" ->") } == [])
  }

  @Test func actionsThatAreNotDeclaredStayPrivateAndThoseThatTrapAreNotPlayed() async throws {
    let folder = try TemporaryFolder()
    let output = try await runProgram(
      [Project.product("FacetFixtureTool"), "generate", "kotlin", "--out", ".", "--plugin", "lab"],
      directory: folder.root)
    #expect(output.errorText.contains("note: lab: conform Lab.Action to ViewAction"))
    #expect(try FileSystem.entries(of: folder.path("facet/features")) == ["LabViewModel.kt"])
    let text = try folder.read("facet/features/LabViewModel.kt")
    #expect(!text.contains("Noted") && text.contains(#""title":"row 0""#))
  }

  @Test func onlyTheToolsOwnUntouchedFilesAreRemoved() throws {
    let folder = try TemporaryFolder()
    var other = KotlinGenerator(plugins: [.weather], instances: [], package: "com.example")
    other.tool = "other"
    try other.write(to: folder.root)
    try generator.write(to: folder.root)
    let (counter, shapes) = ("com/example/CounterViewModel.kt", "com/example/ShapesViewModel.kt")
    try folder.write("com/example/Mine.kt", "class Mine")
    try folder.write("com/example/Copy.kt", folder.read(counter))
    try folder.write(shapes, folder.read(shapes) + "// edited")

    let outcome = try KotlinGenerator(plugins: [], instances: [], package: "com.example").write(
      to: folder.root)
    #expect(outcome.removed == [folder.path(counter)] && outcome.notes.count == 2)
    #expect(
      try FileSystem.entries(of: folder.path("com/example")) == [
        "Copy.kt", "Mine.kt", "ShapesViewModel.kt", "WeatherViewModel.kt",
      ])
  }

  @Test func aGradleBuildFileIsWrittenOnce() throws {
    let folder = try TemporaryFolder()
    var generator = KotlinGenerator(plugins: [.counter], instances: [], package: "a")
    generator.isGradleModule = true
    try generator.write(to: folder.root)
    #expect(try FileSystem.entries(of: folder.path("src/main/kotlin")) == ["a", "facet"])
    #expect(try folder.read("build.gradle.kts").contains("kotlinx-coroutines-core"))
    try folder.write("build.gradle.kts", "mine")
    try generator.write(to: folder.root)
    #expect(try folder.read("build.gradle.kts") == "mine")
  }

  @Test func aGenericTypeIsNamedForItsArguments() {
    let names: [Schema.TypeName] = [
      ["Loadable<Swift.Array<M.Shop.Item>>"], ["ScreenStack<M.Shop.Screen>", "Entry"], ["HTTPError"],
      ["Pair<Swift.Dictionary<Swift.String, Swift.Int>, Swift.Optional<M.A>>"],
    ]
    #expect(
      names.map(\.flattened) == [
        "ShopItemListLoadable", "ShopScreenStackEntry", "HttpError", "StringIntMapAOrNullPair",
      ])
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
    #expect(
      ["lastID", "selectedIDs", "baseURLPath"].map { names.member($0) } == [
        "lastId", "selectedIds", "baseUrlPath",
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
