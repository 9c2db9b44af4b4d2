package facet

import java.util.UUID
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.asStateFlow

/** A feature that Facet runs, behind a generated view model. */
class Instance<State : Any, Action> private constructor(
    override val feature: String,
    private val opening: Opening?,
    private val states: Codec<State>,
    private val actions: Codec<Action>,
) : FeatureViewModel<State, Action> {
    private class Opening(val plugin: String, val settings: Json, val key: String)

    /** One attempt to follow the feature. A later one takes its place, and it is then no longer heard. */
    private inner class Link(val connection: Connection) : Mirrors.Follower {
        var hasEnded = false

        override fun show(document: Json) {
            val state = states.decode(document["state"])
            change {
                // First, so that whoever hears of a state finds a snapshot that has it.
                if (document["snapshot"] != Json.Null) saved = lazy { document["snapshot"].toString() }
                currentState.value = state
                if (!hasEnded) currentStatus.value = Status.Open
            }
        }

        override fun end(status: Status) = change {
            leave()
            currentStatus.value = status
        }

        fun leave() = change {
            hasEnded = true
            connection.mirrors.unfollow(feature, this)
            // If this fails, the feature never opened, or has gone with the connection.
            if (opening != null) connection.request("close", params()) {}
        }

        private inline fun change(body: () -> Unit) = synchronized(this@Instance) { if (!hasEnded) body() }
    }

    private val currentState = MutableStateFlow<State?>(null)
    private val currentStatus = MutableStateFlow<Status>(Status.Opening)

    @Volatile
    private lateinit var link: Link

    /** Written out only when it is asked for, as a change must not cost the whole state's length. */
    @Volatile
    private var saved: Lazy<String?> = lazyOf(null)

    override val key = opening?.key
    override val state = currentState.asStateFlow()
    override val status = currentStatus.asStateFlow()
    override val snapshot: String? get() = saved.value

    override fun send(action: Action) = request("send", sending(action)) { it.onFailure(link.connection.onError) }

    override suspend fun ask(action: Action): Json =
        awaitAnswer { request("send", sending(action, waits = true), it) }["reply"]

    override suspend fun sync(): State {
        // A failure to open comes before this one, and says more.
        awaitAnswer { answer -> request("ping", params()) { answer(refusal()?.let { Result.failure(it) } ?: it) } }
        return checkNotNull(state.value)
    }

    @Synchronized
    override fun reopen(connection: Connection, snapshot: String?) {
        if (::link.isInitialized) link.leave()
        val link = Link(connection).also { this.link = it }
        saved = lazyOf(snapshot)
        if (opening != null) {
            val parsed = runCatching { snapshot?.let(Json::parse) }.getOrElse {
                return link.end(Status.Failed(FacetException("invalid", "the snapshot is damaged: ${it.message}")))
            }
            val params = params(
                "plugin" to Json.Text(opening.plugin),
                "settings" to opening.settings,
                "key" to Json.Text(opening.key),
                "snapshot" to parsed,
            )
            connection.request("open", params) { answer -> answer.onFailure { link.end(Status.Failed(it)) } }
        }
        if (!link.hasEnded) connection.mirrors.follow(feature, link)
        // Last, so that what a collector sends on hearing it comes after the opening.
        if (!link.hasEnded) currentStatus.value = Status.Opening
    }

    @Synchronized
    override fun close() {
        link.leave()
        currentStatus.value = Status.Closed
    }

    private fun request(method: String, params: Json, onAnswer: (Result<Json>) -> Unit) {
        val refusal = synchronized(this) { refusal() ?: return link.connection.request(method, params, onAnswer) }
        onAnswer(Result.failure(refusal))
    }

    private fun refusal(): Throwable? = when (val status = status.value) {
        is Status.Failed -> status.cause
        Status.Closed -> FacetException("unavailable", "the view model of '$feature' is closed")
        Status.Opening, Status.Open -> null
    }

    private fun sending(action: Action, waits: Boolean = false): Json {
        val json = actions.encode(action)
        val name = Codecs.caseOf(json)
        return params("action" to Json.Text(name), "args" to json[name], "wait" to Json.Bool(waits))
    }

    private fun params(vararg others: Pair<String, Json?>) = Json.of("feature" to Json.Text(feature), *others)

    companion object {
        /** Follows a feature of the config. */
        fun <State : Any, Action> attach(
            connection: Connection,
            feature: String,
            states: Codec<State>,
            actions: Codec<Action>,
        ) = Instance(feature, null, states, actions).apply { reopen(connection) }

        /** Starts a feature of its own. It chooses the id, so that nothing has to wait for an answer. */
        fun <State : Any, Action> open(
            connection: Connection,
            plugin: String,
            settings: Json,
            snapshot: String?,
            key: String?,
            states: Codec<State>,
            actions: Codec<Action>,
        ): Instance<State, Action> {
            val id = UUID.randomUUID()
            val lasting = key ?: runCatching { snapshot?.let(Json::parse)?.string("key") }.getOrNull() ?: "$id"
            return Instance("$plugin-$id", Opening(plugin, settings, lasting), states, actions)
                .apply { reopen(connection, snapshot) }
        }
    }
}
