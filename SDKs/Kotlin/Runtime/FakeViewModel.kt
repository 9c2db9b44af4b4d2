package facet

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update

/** A view model with no Facet behind it, for previews and tests. It shows what you set, and keeps what it is sent. */
open class FakeViewModel<State : Any, Action>(state: State?) : FeatureViewModel<State, Action> {
    private val actions = MutableStateFlow(emptyList<Action>())

    /** Oldest first. */
    val sent: List<Action> get() = actions.value

    override val feature = "fake"
    override val key: String? = null
    override val state = MutableStateFlow(state)
    override val status = MutableStateFlow<Status>(if (state == null) Status.Opening else Status.Open)
    override val snapshot: String? = null

    override fun send(action: Action) = actions.update { it + action }

    override suspend fun ask(action: Action): Json =
        throw FacetException("unavailable", "a fake has no reply to $action; override the action's method")

    override suspend fun sync(): State = checkNotNull(state.value) { "the fake has no state" }

    override fun reopen(connection: Connection, snapshot: String?) {
        status.value = Status.Open
    }

    override fun close() {
        status.value = Status.Closed
    }
}
