import facet.Connection
import facet.ProcessTransport
import facet.Status
import facet.StorageHandler
import facet.features.CounterSettings
import facet.features.CounterViewModel
import fixtures.`in`.LabViewModel
import java.io.File
import java.util.concurrent.CopyOnWriteArrayList
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.first

fun Suite.lifecycleTests() {
    val config = File(folder, "lifecycle.yaml").apply { writeText("features: {counter: {}}") }
    fun facet() = ProcessTransport("facet", "--backend", "json", "--no-state", "--config", config.path)
    fun lab() = ProcessTransport("FacetFixtureTool", "--backend", "json", "--no-state")

    test("a view model hears that Facet has died, and goes on from its last snapshot") {
        val others = ProcessHandle.current().children().toList()
        val connection = Connection.open(facet(), onError = {})
        val counter = CounterViewModel.open(connection, CounterSettings(step = 3))
        counter.increment()
        counter.sync()
        expect(Status.Open to Status.Open, connection.status.value to counter.status.value)

        ProcessHandle.current().children().toList().single { it !in others }.destroyForcibly()
        connection.status.first { it is Status.Failed }
        expect("Facet exited with status 137", failureOf { counter.sync() }.message)
        expect(3L, counter.state.value?.count)
        check(CounterViewModel.open(connection).status.value is Status.Failed)

        connected(facet()) { next ->
            recover(counter) { next }
            counter.increment()
            expect(6L to Status.Open, counter.sync().count to counter.status.value)
        }
        expect(Status.Closed, counter.status.value)
    }

    test("a snapshot that cannot be used fails the view model, which can start afresh") {
        connected(facet()) { connection ->
            for (snapshot in listOf("{", """{"plugin": "todo", "version": 1, "state": {}}""")) {
                val counter = CounterViewModel.open(connection, snapshot = snapshot)
                check("snapshot" in failureOf { counter.sync() }.message)
                expect(snapshot, counter.snapshot)
                counter.reopen(connection, snapshot = null)
                expect(0L, counter.sync().count)
            }
        }
    }

    test("a view model hears that its feature has left the config") {
        connected(facet()) { connection ->
            val (attached, opened) = listOf(CounterViewModel.attach(connection), CounterViewModel.open(connection))
            opened.sync()
            config.writeText("features: {todo: {}}")
            attached.status.first { it is Status.Failed }
            expect(0L, opened.sync().count)
        }
    }

    test("500 writes reach a slow handler in order, though the connection is closed at once") {
        val written = CopyOnWriteArrayList<String>()
        val storage = object : StorageHandler {
            override suspend fun get(feature: String, key: String) = null

            override suspend fun keys(feature: String) = emptyList<String>()

            override suspend fun set(feature: String, key: String, value: String?) {
                if (written.size % 50 == 0) delay(5)
                written += "$feature $value"
            }
        }
        connected(lab(), storage) { LabViewModel.open(it, key = "ada").store(500) }
        expect(List(500) { "lab/ada $it" }, written)
    }

    test("storage follows the snapshot's key") {
        val storage = MemoryStorage()
        var snapshots = emptyList<String?>()
        connected(lab(), storage) { connection ->
            snapshots = (1L..2L).map { LabViewModel.open(connection).apply { store(it) }.apply { sync() }.snapshot }
        }
        connected(lab(), storage) { connection ->
            val read = (snapshots.reversed() + null).map { LabViewModel.open(connection, snapshot = it).recall() }
            expect(listOf("1", "0", "nothing"), read)
        }
    }

    test("a patch to one of 3,000 rows builds that row alone") {
        connected(lab()) { connection ->
            val lab = LabViewModel.attach(connection).apply { fill(3000) }
            val before = lab.sync()
            lab.rename(row = 1500, title = "changed")
            val after = lab.sync()
            expect(listOf(1500), after.rows.indices.filter { after.rows[it] !== before.rows[it] })
            check(after.notes === before.notes)
        }
    }
}
