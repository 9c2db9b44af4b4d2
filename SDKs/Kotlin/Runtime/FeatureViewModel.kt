package facet

import java.util.concurrent.atomic.AtomicBoolean
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.withContext

/** What every generated view model has. Any thread may use it. */
abstract class FeatureViewModel<State>(private val instance: Instance<State>) : AutoCloseable {
    /** The feature's id in the workspace. */
    val feature: String = instance.id

    /** The feature's view state. */
    val state: StateFlow<State> = instance.state

    /** The state to save, as text to keep through process death and pass to `open`. */
    suspend fun snapshot(): String = instance.snapshot()

    /** Stops following the state. A feature that came from `open` ends, and its effects are cancelled. */
    override fun close() = instance.close()

    /** Waits until [state] shows every action sent so far. Their effects may still be running. */
    suspend fun sync() = instance.sync()

    /** Actions are applied in the order in which they are sent. */
    protected fun send(action: String, args: Json = Json.of()) = instance.send(action, args)

    /** Sends an action, waits for its one-shot effects, and returns its reply. */
    protected suspend fun <Reply> ask(reply: Codec<Reply>, action: String, args: Json = Json.of()): Reply =
        reply.decode(instance.ask(action, args)["reply"])
}

/** A running feature whose state is being followed. */
class Instance<State> private constructor(
    private val connection: Connection,
    internal val id: String,
    private val codec: Codec<State>,
    private val isOwned: Boolean,
) {
    private lateinit var current: MutableStateFlow<State>
    private val isClosed = AtomicBoolean()
    private val listener: (Json) -> Unit = {
        if (::current.isInitialized) current.value = codec.decode(it) else current = MutableStateFlow(codec.decode(it))
    }

    internal val state: StateFlow<State> get() = current.asStateFlow()

    internal fun send(action: String, args: Json) =
        connection.post("send", params("action" to Json.Text(action), "args" to args))

    internal suspend fun ask(action: String, args: Json): Json =
        connection.call("send", params("action" to Json.Text(action), "args" to args, "wait" to Json.Bool(true)))

    internal suspend fun sync() {
        connection.call("ping", params())
    }

    internal suspend fun snapshot(): String = connection.call("snapshot", params())["snapshot"].toString()

    internal fun close() {
        if (isClosed.getAndSet(true)) return
        connection.mirrors.unfollow(id, listener)
        if (isOwned && connection.isOpen) connection.post("close", params())
    }

    private fun params(vararg others: Pair<String, Json>) = Json.of("feature" to Json.Text(id), *others)

    private suspend fun followed(): Instance<State> = try {
        connection.mirrors.follow(id, listener)
        this
    } catch (failure: Throwable) {
        close()
        throw failure
    }

    companion object {
        /** Follows a feature of the config. */
        suspend fun <State> attach(connection: Connection, id: String, codec: Codec<State>): Instance<State> =
            Instance(connection, id, codec, isOwned = false).followed()

        /** Starts a feature of its own. */
        suspend fun <State> open(
            connection: Connection,
            plugin: String,
            settings: Json,
            snapshot: String?,
            codec: Codec<State>,
        ): Instance<State> {
            val params =
                Json.of("plugin" to Json.Text(plugin), "settings" to settings, "snapshot" to snapshot?.let(Json::parse))
            // If the caller is cancelled meanwhile, the id is still needed to close the feature again.
            val opened = withContext(NonCancellable) { connection.call("open", params) }
            return Instance(connection, opened.string("feature"), codec, isOwned = true).followed()
        }
    }
}
