import facet.Codecs
import facet.Json
import facet.patched
import java.io.File

fun Suite.runtimeTests() {
    test("half of a surrogate pair is not sent") { expect("\"a\uFFFD😀\"", Json.Text("a\uD83D😀").toString()) }

    if (!sharedData.isDirectory) return println("skipped  the public JSON suites: $sharedData is absent")

    test("parsing agrees with the JSON test suite") {
        for (record in File(sharedData, "json-parsing.jsonl").readLines().map(Json::parse)) {
            val bytes = Codecs.bytes.decode(record["base64"]).array
            val isAccepted = runCatching { Json.parse(bytes.decodeToString(throwOnInvalidSequence = true)) }.isSuccess
            check(record["accept"] == Json.Bool(isAccepted)) { record }
        }
    }

    test("patching agrees with the JSON Patch suite, for the operations that Facet sends") {
        val cases = Codecs.list(Codecs.json).decode(Json.parse(File(sharedData, "json-patch.json").readText()))
            .filter { it["expected"] != Json.Null && !Regex(""""op":"(test|copy)"|/-"""").containsMatchIn("${it["patch"]}") }
        check(cases.size > 30)
        for (case in cases) expect(case["expected"], case["doc"].patched(case["patch"]))
    }
}
