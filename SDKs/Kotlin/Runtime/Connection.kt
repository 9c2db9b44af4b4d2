package facet

import java.util.concurrent.ConcurrentHashMap
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.channels.consumeEach
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch

/** A conversation with one running Facet, which any number of view models and threads may share. */
class Connection private constructor(
    private val transport: Transport,
    private val handlers: List<Handler>,
    internal val onError: (Throwable) -> Unit,
) : AutoCloseable {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.Default)

    /** In the order of sending, which is the order in which they fail. */
    private val awaited = LinkedHashMap<Json, (Result<Json>) -> Unit>()
    private val answering = ConcurrentHashMap<Json, Job>()

    /** The last storage request of each owner, for which the next one waits. */
    private val storing = ConcurrentHashMap<String, Job>()
    private val ended = CompletableDeferred<Unit>()
    private val currentStatus = MutableStateFlow<Status>(Status.Opening)
    private var lastId = 0L
    private var refusal: Throwable? = null

    internal val mirrors = Mirrors(this)

    /** It is closed or has failed once Facet has ended. */
    val status: StateFlow<Status> = currentStatus.asStateFlow()

    /** Sends a request, and returns its result. */
    suspend fun call(method: String, params: Json = Json.of()): Json = awaitAnswer { request(method, params, it) }

    /** Sends a request without waiting. If it fails, `onError` hears of it. */
    fun post(method: String, params: Json) = request(method, params) { it.onFailure(onError) }

    /** Asks Facet to finish its work and end. It returns at once; [join] waits. */
    @Synchronized
    override fun close() {
        if (refusal != null) return
        if (handlers.any { it.capability() == STORAGE }) {
            // Once its input has ended, Facet would fail the writes that effects have yet to ask for.
            request("ping", Json.of("wait" to Json.Bool(true))) { transport.close() }
        } else {
            transport.close()
        }
        refusal = FacetException("unavailable", "the connection is closed")
    }

    /** Waits until Facet has ended and storage has been written, and throws if Facet failed. */
    suspend fun join() = ended.await()

    /** `onAnswer` runs before the next line is read, so that it cannot miss a change. */
    internal fun request(method: String, params: Json, onAnswer: (Result<Json>) -> Unit) {
        val failure = synchronized(this) {
            if (refusal == null) {
                val id = Codecs.long.encode(++lastId)
                awaited[id] = onAnswer
                send("id" to id, "method" to Json.Text(method), "params" to params)
            }
            refusal
        }
        if (failure != null) onAnswer(Result.failure(failure))
    }

    private fun send(vararg members: Pair<String, Json?>) =
        transport.send(Json.of("jsonrpc" to Json.Text("2.0"), *members).toString())

    private suspend fun read() {
        val broken = runCatching { transport.incoming.consumeEach { receive(Json.parse(it)) } }.exceptionOrNull()
        val reason = broken ?: FacetException("unavailable", "Facet has ended")
        val (failure, unanswered) = synchronized(this) {
            val failure = if (refusal == null) reason else broken
            refusal = reason
            failure to awaited.values.toList().also { awaited.clear() }
        }
        transport.close()
        for (job in answering.values) job.cancel()
        // Whoever hears of the end may open the same storage again, so the writes that were taken on come first.
        for (job in storing.values) job.join()
        val status = failure?.let(Status::Failed) ?: Status.Closed
        mirrors.endAll(status)
        currentStatus.value = status
        for (onAnswer in unanswered) onAnswer(Result.failure(reason))
        if (failure == null) ended.complete(Unit) else ended.completeExceptionally(failure)
        scope.cancel()
        failure?.let(onError)
    }

    private fun receive(message: Json) {
        val (id, params, error) = Triple(message["id"], message["params"], message["error"])
        when ((message["method"] as? Json.Text)?.value) {
            "changed" -> mirrors.apply(params)
            "reloaded" -> (params["features"] as? Json.Array)?.run { mirrors.keepOnly(elements.map { it.string("id") }) }
            "request" -> answer(id, params)
            "cancel" -> answering.remove(params["id"])?.cancel()
            "exit" -> close()
            null -> {
                // A line could not be read. Its caller is unknown and would wait for ever, so all must fail.
                if (id == Json.Null) throw FacetException.from(error)
                val result =
                    if (error == Json.Null) Result.success(message["result"]) else Result.failure(FacetException.from(error))
                synchronized(this) { awaited.remove(id) }?.invoke(result)
            }
        }
    }

    private fun answer(id: Json, params: Json) {
        val capability = params.string("capability")
        val feature = params.optional("owner", Codecs.string) ?: params.string("feature")
        val call = Call(feature, params.string("operation"), params["args"]) {
            send("method" to Json.Text("item"), "params" to Json.of("id" to id, "value" to it))
        }
        val earlier = if (capability == STORAGE) storing[call.feature] else null
        val job = scope.launch(start = CoroutineStart.LAZY) {
            earlier?.join()
            val outcome = runCatching { handlers.first { it.capability() == capability }.answer(call) }
            answering.remove(id)
            if (isActive) send("id" to id, outcome.fold({ "result" to it }, { "error" to describe(it).toJson() }))
        }
        // Storage is never cancelled, as a write must not be lost because its screen has closed.
        if (capability == STORAGE) storing[call.feature] = job else answering[id] = job
        job.invokeOnCompletion { storing.remove(call.feature, job) }
        job.start()
    }

    private fun describe(failure: Throwable) = when (failure) {
        is FacetException -> failure
        is CancellationException -> FacetException("cancelled", failure.message ?: "cancelled")
        else -> FacetException("failed", failure.message ?: failure.toString())
    }

    companion object {
        private const val STORAGE = "storage"

        /**
         * Starts the features of Facet's config. It returns at once, and the connection can already be used.
         *
         * @param handlers Answer the requests of their capabilities, in place of Facet's own.
         * @param onError Hears of failures that no caller is waiting for, such as that of an action with no reply.
         */
        fun open(
            transport: Transport,
            handlers: List<Handler> = emptyList(),
            onError: (Throwable) -> Unit = Throwable::printStackTrace,
        ) = Connection(transport, handlers, onError).apply {
            val handles = Json.Array(handlers.map { Json.Text(it.capability()) })
            request("initialize", Json.of("protocol" to Json.Number("1"), "handles" to handles)) { answer ->
                // Thrown while a line is being read, a refusal ends the reading, and so fails everything.
                if (status.value == Status.Opening) answer.getOrThrow()
                currentStatus.compareAndSet(Status.Opening, Status.Open)
            }
            scope.launch { read() }
        }
    }
}

internal suspend fun awaitAnswer(request: (onAnswer: (Result<Json>) -> Unit) -> Unit): Json =
    CompletableDeferred<Json>().apply { request { it.fold(::complete, ::completeExceptionally) } }.await()
