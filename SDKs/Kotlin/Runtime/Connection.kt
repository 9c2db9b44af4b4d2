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
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch

/** A conversation with one running Facet, which any number of view models and threads may share. */
class Connection private constructor(
    private val transport: Transport,
    private val handlers: List<Handler>,
    private val onError: (Throwable) -> Unit,
) : AutoCloseable {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.Default)
    private val awaited = ConcurrentHashMap<Json, (Result<Json>) -> Unit>()
    private val answering = ConcurrentHashMap<Json, Job>()
    private val ended = CompletableDeferred<Unit>()
    private var lastId = 0L
    private var refusal: Throwable? = null

    internal val mirrors = Mirrors(this)

    /** Sends a request, and returns its result. */
    suspend fun call(method: String, params: Json = Json.of()): Json =
        CompletableDeferred<Json>().apply { request(method, params) { it.fold(::complete, ::completeExceptionally) } }
            .await()

    /** Sends a request without waiting. If it fails, `onError` hears of it. */
    fun post(method: String, params: Json) = request(method, params) { it.onFailure(onError) }

    /** Asks Facet to finish its work and end. It returns at once; [join] waits. */
    @Synchronized
    override fun close() {
        refusal = refusal ?: FacetException("unavailable", "the connection is closed")
        transport.close()
    }

    /** Waits until Facet has ended, and throws if it failed. */
    suspend fun join() = ended.await()

    internal val isOpen: Boolean
        @Synchronized get() = refusal == null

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
        val failure = runCatching { transport.incoming.consumeEach { receive(Json.parse(it)) } }.exceptionOrNull()
        val reason = failure ?: FacetException("unavailable", "Facet has ended")
        synchronized(this) { refusal = reason }
        transport.close()
        for (id in awaited.keys) awaited.remove(id)?.invoke(Result.failure(reason))
        if (failure == null) ended.complete(Unit) else ended.completeExceptionally(failure)
        scope.cancel()
        failure?.let(onError)
    }

    private fun receive(message: Json) {
        val (id, params, error) = Triple(message["id"], message["params"], message["error"])
        when ((message["method"] as? Json.Text)?.value) {
            "changed" -> runCatching { mirrors.apply(params) }.onFailure(onError)
            "request" -> answer(id, params)
            "cancel" -> answering.remove(params["id"])?.cancel()
            "exit" -> close()
            null -> when {
                error == Json.Null -> awaited.remove(id)?.invoke(Result.success(message["result"]))
                // A line could not be read. Its caller is unknown and would wait for ever, so all must fail.
                id == Json.Null -> throw FacetException.from(error)
                else -> awaited.remove(id)?.invoke(Result.failure(FacetException.from(error)))
            }
        }
    }

    private fun answer(id: Json, params: Json) {
        val capability = params.string("capability")
        val call = Call(params.string("feature"), params.string("operation"), params["args"]) {
            send("method" to Json.Text("item"), "params" to Json.of("id" to id, "value" to it))
        }
        val job = scope.launch(start = CoroutineStart.LAZY) {
            val outcome = runCatching { handlers.first { it.capability() == capability }.answer(call) }
            answering.remove(id)
            if (isActive) send("id" to id, outcome.fold({ "result" to it }, { "error" to describe(it).toJson() }))
        }
        answering[id] = job
        job.start()
    }

    private fun describe(failure: Throwable) = when (failure) {
        is FacetException -> failure
        is CancellationException -> FacetException("cancelled", failure.message ?: "cancelled")
        else -> FacetException("failed", failure.message ?: failure.toString())
    }

    companion object {
        /**
         * Starts the features of Facet's config.
         *
         * @param handlers Answer the requests of their capabilities, in place of Facet's own.
         * @param onError Hears of failures that no caller is waiting for, such as that of an action with no reply.
         */
        suspend fun open(
            transport: Transport,
            handlers: List<Handler> = emptyList(),
            onError: (Throwable) -> Unit = Throwable::printStackTrace,
        ): Connection {
            val connection = Connection(transport, handlers, onError)
            val handles = Json.Array(handlers.map { Json.Text(it.capability()) })
            connection.scope.launch { connection.read() }
            try {
                connection.call("initialize", Json.of("protocol" to Json.Number("1"), "handles" to handles))
            } catch (failure: Throwable) {
                connection.close()
                throw failure
            }
            return connection
        }
    }
}
