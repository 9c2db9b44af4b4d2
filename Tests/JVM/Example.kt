import facet.Connection
import facet.HttpHandler
import facet.Status
import facet.Transport
import facet.features.CounterAction
import facet.features.CounterSettings
import facet.features.CounterViewModel
import facet.features.FakeCounterViewModel
import kotlinx.coroutines.flow.first

/** The example of the manual. It returns what a screen would keep through process death. */
suspend fun count(transport: Transport, saved: String?): String? {
    val connection = Connection.open(transport)
    val counter = CounterViewModel.open(connection, CounterSettings(step = 5), snapshot = saved)
    counter.increment()
    counter.send(CounterAction.Increment)
    check(counter.sync().count >= 10)
    check(counter.fullName(first = "Ada", last = "Lovelace") == "Ada Lovelace")
    val snapshot = counter.snapshot
    counter.close()
    connection.close()
    connection.join()
    return snapshot
}

suspend fun recover(counter: CounterViewModel, connect: () -> Connection) {
    counter.status.first { it is Status.Failed }
    counter.reopen(connect())
}

fun fake() {
    val counter = FakeCounterViewModel(CounterViewModel.samples().first())
    counter.reset()
    check(counter.sent == listOf(CounterAction.Reset))
}

fun serving(body: String) = HttpHandler { request ->
    HttpHandler.Response(status = if ("/v1/forecast" in request.url) 200 else 404, body.toByteArray())
}
