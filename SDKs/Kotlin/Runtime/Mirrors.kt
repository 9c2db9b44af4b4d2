package facet

import kotlinx.coroutines.CompletableDeferred

/** Copies of features' states, kept current by patches. View models of the same feature share one. */
internal class Mirrors(private val connection: Connection) {
    private class Mirror {
        var document: Json? = null
        var listeners = listOf<(Json) -> Unit>()
    }

    private val mirrors = HashMap<String, Mirror>()

    /** Calls `listener` with the state as it is, returns, and goes on calling it with each change. */
    suspend fun follow(feature: String, listener: (Json) -> Unit) {
        val heard = CompletableDeferred<Unit>()
        synchronized(this) {
            val mirror = mirrors.getOrPut(feature, ::Mirror)
            mirror.listeners += listener
            val params = Json.of("feature" to Json.Text(feature), "view" to Json.Bool(false))
            connection.request("subscribe", params) { answer ->
                answer.mapCatching { publish(mirror, it) }.fold(heard::complete, heard::completeExceptionally)
            }
        }
        try {
            heard.await()
        } catch (failure: Throwable) {
            unfollow(feature, listener)
            throw failure
        }
    }

    @Synchronized
    fun unfollow(feature: String, listener: (Json) -> Unit) {
        val mirror = mirrors[feature] ?: return
        mirror.listeners -= listener
        if (mirror.listeners.isNotEmpty()) return
        mirrors.remove(feature)
        // If this fails, the feature or the connection has gone, and the subscription with it.
        connection.request("unsubscribe", Json.of("feature" to Json.Text(feature))) {}
    }

    fun apply(change: Json) {
        val mirror = synchronized(this) { mirrors[change.string("feature")] } ?: return
        mirror.document?.let { publish(mirror, it.patched(change["patch"])) }
    }

    private fun publish(mirror: Mirror, document: Json) {
        mirror.document = document
        for (listener in synchronized(this) { mirror.listeners }) listener(document["state"])
    }
}
