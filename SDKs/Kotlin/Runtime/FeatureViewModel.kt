package facet

import kotlinx.coroutines.flow.StateFlow

/** What every generated view model has. Any thread may use it, and only its `suspend` methods wait. */
interface FeatureViewModel<State : Any, Action> : AutoCloseable {
    /** The feature's id in the workspace. */
    val feature: String

    /** The lasting name that its storage follows, or `null` for a feature of the config. */
    val key: String?

    /** The feature's view state. It is `null` until the first arrives, and keeps the last after a failure. */
    val state: StateFlow<State?>

    val status: StateFlow<Status>

    /** The saved form of the latest state, as text to keep through process death and pass to `open`. */
    val snapshot: String?

    /** Actions are applied in the order in which they are sent. A failure goes to the connection's `onError`. */
    fun send(action: Action)

    /** Sends an action, waits for its one-shot effects, and returns its reply. */
    suspend fun ask(action: Action): Json

    /** Waits until [state] shows every action sent so far, and returns it. Their effects may still be running. */
    suspend fun sync(): State

    /** Starts again from a snapshot, with the same key, settings and flows. An attached one just attaches again. */
    fun reopen(connection: Connection, snapshot: String? = this.snapshot)

    /** Stops following the state. A feature that came from `open` ends, and its effects are cancelled. */
    override fun close()
}

/** How a connection or a view model is doing. */
sealed interface Status {
    /** It already takes actions, and applies them in order once it is open. */
    data object Opening : Status

    data object Open : Status

    /** It was asked to close, or a feature asked to exit. */
    data object Closed : Status

    data class Failed(val cause: Throwable) : Status
}
