import facet.Connection
import facet.FacetException
import facet.Handler
import facet.HttpHandler
import facet.Json
import facet.NativeTransport
import facet.ProcessTransport
import facet.Transport
import facet.features.CounterSettings
import facet.features.CounterViewModel
import facet.features.WeatherAction
import facet.features.WeatherPlaceSearchAction
import facet.features.WeatherScreen
import facet.features.WeatherScreenAction
import facet.features.WeatherSettings
import facet.features.WeatherSettingsPlace
import facet.features.WeatherViewModel
import java.io.File
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.time.Duration.Companion.milliseconds
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.mapNotNull

enum class Route { PROCESS, JNI }

/** Runs `body` on a connection, and checks that it ends cleanly with no stray error. */
suspend fun connected(transport: Transport, vararg handlers: Handler, body: suspend (Connection) -> Unit) {
    val errors = CopyOnWriteArrayList<Throwable>()
    val connection = Connection.open(transport, handlers.toList(), errors::add)
    connection.use { body(it) }
    connection.join()
    expect(emptyList(), errors)
}

fun Suite.bundledTests(route: Route) {
    fun transport(config: String = "features: {counter: {}}") = when (route) {
        Route.JNI -> NativeTransport(config)
        Route.PROCESS -> {
            val file = File(folder, "config.yaml").apply { writeText(config) }
            ProcessTransport("facet", "--backend", "json", "--no-state", "--config", file.path)
        }
    }

    // The addresses lead nowhere, so that no mistake could reach a real service.
    fun weather(connection: Connection) = WeatherViewModel.open(
        connection,
        WeatherSettings(
            places = listOf(WeatherSettingsPlace("Zürich", 47.4, 8.5)),
            forecastUrl = "stub:/v1/forecast",
            geocodingUrl = "stub:/v1/search",
        ),
    )

    test("$route: actions apply in order, and text and 64-bit integers stay exact") {
        connected(transport()) { connection ->
            val counter = CounterViewModel.attach(connection)
            counter.set(Long.MAX_VALUE - 1001)
            repeat(1000) { counter.increment() }
            expect(Long.MAX_VALUE - 1, counter.sync().count)
            expect("😀\u0000\n \"你\\", counter.fullName("😀\u0000\n", "\"你\\"))
        }
    }

    test("$route: ticks arrive unasked") {
        connected(transport()) { connection ->
            val counter = CounterViewModel.open(connection, CounterSettings(interval = 5.milliseconds))
            counter.toggleAuto()
            check(counter.state.filterNotNull().first { it.count >= 10 }.isTicking)
        }
    }

    test("$route: a snapshot outlives the process") {
        val snapshot = count(transport(), saved = count(transport(), saved = null))
        expect("20", Json.parse(snapshot.orEmpty())["state"]["count"].toString())
    }

    test("$route: closing one view model of a feature leaves the other, and ends only what was opened") {
        connected(transport()) { connection ->
            val (first, second) = List(2) { CounterViewModel.attach(connection).apply { sync() } }
            first.close()
            second.increment()
            second.sync()
            expect(listOf(0L, 1L), listOf(first, second).map { it.state.value?.count })

            val opened = CounterViewModel.open(connection).apply { close() }
            expect("notFound", failureOf { CounterViewModel.attach(connection, opened.feature).sync() }.code)
        }
    }

    test("$route: Weather shows the forecast that Kotlin serves") {
        val reply = """{"current": {"temperature_2m": 21.5}, "current_units": {"temperature_2m": "°C"}}"""
        connected(transport(), serving(reply), MemoryStorage()) { connection ->
            val forecast = weather(connection).state.mapNotNull { it?.places?.single()?.forecast?.value }.first()
            expect(21.5 to "°C", forecast.current?.temperature to forecast.temperatureUnit)
        }
    }

    test("$route: a screen of Weather takes its own actions") {
        connected(transport(), serving("{}"), MemoryStorage()) { connection ->
            val weather = weather(connection).apply { add() }
            val id = weather.sync().path.entries.single().id
            val typed = WeatherScreenAction.PlaceSearch(id, WeatherPlaceSearchAction.QueryChanged("B"))
            weather.send(WeatherAction.Screen(typed))
            expect("B", (weather.sync().path.entries.single().screen as WeatherScreen.Add).value.query)
        }
    }

    test("$route: a handler's failure reaches Weather") {
        val offline = HttpHandler { throw FacetException("unavailable", "no signal") }
        connected(transport(), offline, MemoryStorage()) { connection ->
            expect("no signal", weather(connection).state.mapNotNull { it?.places?.single()?.forecast?.error?.message }.first())
        }
    }

    test("$route: closing Weather cancels its handler") {
        val (asked, cancelled) = List(2) { CompletableDeferred<Unit>() }
        val slow = HttpHandler {
            try {
                asked.complete(Unit)
                awaitCancellation()
            } finally {
                cancelled.complete(Unit)
            }
        }
        connected(transport(), slow, MemoryStorage()) { connection ->
            weather(connection).use { asked.await() }
            cancelled.await()
        }
    }

    test("$route: a config with a mistake fails to open") {
        val failure = failureOf { Connection.open(transport("features: {countr: {}}"), onError = {}).join() }
        check((if (route == Route.JNI) "did you mean 'counter'?" else "status 2") in failure.message) { failure }
    }
}
