package facet

/** Copies of features' states and snapshots, kept current by patches. View models of the same feature share one. */
internal class Mirrors(private val connection: Connection) {
    interface Follower {
        /** Takes `{state, snapshot}`, first as it is and then after each change. */
        fun show(document: Json)

        /** No more will come. */
        fun end(status: Status)
    }

    private class Mirror {
        var document: Json? = null

        @Volatile
        var followers = listOf<Follower>()
    }

    private val mirrors = HashMap<String, Mirror>()

    fun follow(feature: String, follower: Follower) {
        val mirror = synchronized(this) { mirrors.getOrPut(feature, ::Mirror).apply { followers += follower } }
        val params = Json.of("feature" to Json.Text(feature), "view" to Json.Bool(false), "snapshot" to Json.Bool(true))
        connection.request("subscribe", params) { answer ->
            answer.fold({ publish(mirror) { it } }, { follower.end(Status.Failed(it)) })
        }
    }

    @Synchronized
    fun unfollow(feature: String, follower: Follower) {
        val mirror = mirrors[feature] ?: return
        mirror.followers -= follower
        if (mirror.followers.isNotEmpty()) return
        mirrors.remove(feature)
        // If this fails, the feature or the connection has gone, and the subscription with it.
        connection.request("unsubscribe", Json.of("feature" to Json.Text(feature))) {}
    }

    fun apply(change: Json) {
        val mirror = synchronized(this) { mirrors[change.string("feature")] } ?: return
        mirror.document?.let { publish(mirror) { it.patched(change["patch"]) } }
    }

    /** Fails the view models of the features that a reload of the config has removed. */
    fun keepOnly(features: List<String>) {
        for ((feature, mirror) in synchronized(this) { mirrors.toMap() }) {
            if (feature in features || mirror.document == null) continue
            val status = Status.Failed(FacetException("notFound", "'$feature' is no longer in the config"))
            for (follower in mirror.followers) follower.end(status)
        }
    }

    fun endAll(status: Status) {
        for (follower in synchronized(this) { mirrors.values.flatMap { it.followers } }) follower.end(status)
    }

    /** A state that cannot be read fails its view models, which would otherwise go on showing an old one. */
    private fun publish(mirror: Mirror, next: () -> Json) {
        val document = runCatching(next).onSuccess { mirror.document = it }
        for (follower in mirror.followers) {
            document.mapCatching(follower::show).onFailure { follower.end(Status.Failed(it)) }
        }
    }
}
