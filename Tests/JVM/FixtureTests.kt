import facet.Bytes
import facet.FilesHandler
import facet.HostHandler
import facet.HttpHandler
import facet.Json
import facet.LocationHandler
import facet.ProcessHandler
import facet.ProcessTransport
import facet.StorageHandler
import facet.features.CounterViewModel
import facet.features.TodoViewModel
import facet.features.WeatherViewModel
import fixtures.`in`.*
import java.time.Instant
import java.util.concurrent.ConcurrentHashMap
import kotlin.time.Duration.Companion.milliseconds
import kotlinx.coroutines.flow.flowOf

class MemoryStorage : StorageHandler {
    private val values = ConcurrentHashMap<Pair<String, String>, String>()

    override suspend fun get(feature: String, key: String) = values[feature to key]

    override suspend fun set(feature: String, key: String, value: String?) {
        values.compute(feature to key) { _, _ -> value }
    }

    override suspend fun keys(feature: String) = values.keys.filter { it.first == feature }.map { it.second }
}

/** Handlers that answer with what they were asked. */
private val echoes = arrayOf(
    HttpHandler {
        HttpHandler.Response(201, it.body ?: byteArrayOf(), it.headers + ("asked" to "${it.method} ${it.url} ${it.timeout}"))
    },
    LocationHandler { LocationHandler.Location(1.5, -2.5) },
    MemoryStorage(),
    object : FilesHandler {
        val files = HashMap<String, ByteArray>()

        override suspend fun read(path: String) = files.getValue(path)

        override suspend fun write(path: String, data: ByteArray) = files.set(path, data)

        override suspend fun list(path: String) = listOf(FilesHandler.Entry(path, true, false, 3, Instant.ofEpochMilli(1500)))

        override fun stream(path: String, follow: Boolean, lastBytes: Long?) =
            flowOf(FilesHandler.Chunk("$path $follow $lastBytes".toByteArray(), "skipped"))
    },
    object : ProcessHandler {
        override suspend fun run(program: ProcessHandler.Program) = with(program) {
            ProcessHandler.Output("$command $directory $environment".toByteArray(), stdin ?: byteArrayOf(), 3)
        }

        override fun stream(program: ProcessHandler.Program) =
            flowOf(ProcessHandler.Output("${program.command}".toByteArray()), ProcessHandler.Output(status = 0))
    },
    object : HostHandler {
        override suspend fun editText(text: String, fileExtension: String?) = "$text.$fileExtension"
    },
)

fun Suite.fixtureTests() {
    fun transport() = ProcessTransport("FacetFixtureTool", "--backend", "json", "--no-state")

    test("Swift's values arrive as they are") {
        connected(transport()) { connection ->
            with(ShapesViewModel.attach(connection).sync()) {
                expect(listOf(Long.MIN_VALUE, ULong.MAX_VALUE, -128, 0.1), listOf<Any>(signed, unsigned, small, real))
                expect("$ \"\"\" \\ 😀", text)
                expect(Instant.ofEpochMilli(1500) to 1.milliseconds, date to duration)
                expect(Bytes(byteArrayOf(0, -1)), data)
            }
        }
    }

    test("nested types, payload enums, optionals, maps and keywords make the round trip") {
        connected(transport()) { connection ->
            val shapes = ShapesViewModel.attach(connection)
            val tree = ShapesTree(listOf(ShapesTree(emptyList(), ShapesTreeMark("E621E1F8-C36C-495A-93FC-0C247A3E6E5F"))))
            val figures = listOf(ShapesFigure.None, ShapesFigure.Circle(-1e300), ShapesFigure.StringCase("a", null))
            val state = shapes.sync().copy(
                signed = (1L shl 53) + 1,
                unsigned = (1UL shl 63) + 1UL,
                real = Double.NaN,
                maybe = listOf(null, Long.MAX_VALUE),
                figures = mapOf("a/~b" to ShapesFigure.ListCase(of = figures, `in` = tree), "" to ShapesFigure.None),
                counts = mapOf("-1" to 2),
                level = ShapesLevel.VALUE_10,
                tree = tree,
                keywords = ShapesKeywords(`class` = "a", `fun` = "b", value = "c", json = "d", twoWordsX = "e", twoWordsX2 = "f"),
                anything = Json.parse("""[{"a":null}]"""),
            )
            for (sent in listOf(state) + ShapesViewModel.samples()) {
                shapes.replace(sent)
                shapes.sync()
                expect(sent, shapes.state.value)
            }
        }
    }

    test("actions and settings may have any names") {
        connected(transport()) { connection ->
            val corners = listOf(ShapesSettingsCorner(x = 1))
            val settings = ShapesSettings(`object` = "o", mode = ShapesSettingsMode.FAST_ISH, corners = corners)
            val shapes = ShapesViewModel.open(connection, settings)
            expect("o 2.0 seconds fast-ish [[1, 7]]", shapes.settings())
            expect(ShapesSettings("plain", 2000.milliseconds, ShapesSettingsMode.IN, emptyList()), ShapesSettings())
            expect("a -1" to "b 2", shapes.`when`(`is` = "a") to shapes.`when`("b", instance = 2))
            expect(Long.MAX_VALUE, shapes.closeAction())
        }
    }

    test("samples need no connection") {
        expect(3, CounterViewModel.samples(3).distinct().size)
        check(TodoViewModel.samples().first().items.size > 2)
        for (todo in TodoViewModel.samples()) {
            check(todo.items.map { it.id }.containsAll(listOfNotNull(todo.selection, todo.edit?.id))) { todo }
        }
        fake()
        check(WeatherViewModel.samples().any { state -> state.places.any { it.forecast.value != null } })
    }

    test("the typed handlers fit every built-in request") {
        val answers = """
            {"status":201,"headers":{"asked":"PUT stub:a 2s","x":"y"},"bodyBase64":"/w=="}
            {"latitude":1.5,"longitude":-2.5}
            {}
            [1,2]
            ["key"]
            {}
            false
            {}
            {"data":"text"}
            {"data":"path true 3","event":"skipped"}
            {"status":3,"stdout":"[/bin/sh, -c, line] folder {A=b}","stderr":"i"}
            {"stdout":"[one, two]"}
            {"status":0}
            "draft.md"
        """
        connected(transport(), *echoes) { connection ->
            val lab = LabViewModel.attach(connection)
            expect(answers.trimIndent().lines(), lab.tour())
            expect("unavailable: the client does not answer 'copy'", lab.copy())
        }
    }

    test("a folder is listed, and a notification shown") {
        val shown = kotlinx.coroutines.CompletableDeferred<String>()
        val host = object : HostHandler {
            override suspend fun showNotification(feature: String, text: String, bell: Boolean) {
                shown.complete("$feature $text $bell")
            }
        }
        connected(transport(), host, *echoes) { connection ->
            val lab = LabViewModel.attach(connection)
            expect("""[{"name":"a","isFolder":true,"isLink":false,"size":3,"modified":1.5}]""", lab.browse("a"))
            lab.tell("down", false)
            expect("lab down false", shown.await())
        }
    }

    test("state follows rows that change and move") {
        connected(transport()) { connection ->
            val lab = LabViewModel.attach(connection)
            lab.fill(1000)
            lab.move(row = 3, to = 900)
            lab.rename(row = 900, title = "moved")
            lab.sync()
            val rows = (0L..999).map { LabRow(it, "row $it") }.toMutableList()
            rows.add(900, rows.removeAt(3).copy(title = "moved"))
            expect(rows, lab.state.value?.rows)
        }
    }
}
