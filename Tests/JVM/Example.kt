import facet.Connection
import facet.HttpHandler
import facet.Transport
import facet.features.CounterSettings
import facet.features.CounterViewModel
import kotlinx.coroutines.flow.first

/** The example of the manual. It returns what a screen would keep through process death. */
suspend fun count(transport: Transport, saved: String?): String {
    val connection = Connection.open(transport)
    val counter = CounterViewModel.open(connection, CounterSettings(step = 5), snapshot = saved)
    val before = counter.state.value.count
    counter.increment()
    counter.state.first { it.count == before + 5 }
    check(counter.fullName(first = "Ada", last = "Lovelace") == "Ada Lovelace")
    val snapshot = counter.snapshot()
    counter.close()
    connection.close()
    connection.join()
    return snapshot
}

fun serving(body: String) = HttpHandler { request ->
    HttpHandler.Response(status = if ("/v1/forecast" in request.url) 200 else 404, body.toByteArray())
}
