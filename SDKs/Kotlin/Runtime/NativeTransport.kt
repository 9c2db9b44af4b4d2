package facet

import kotlin.concurrent.thread
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.ReceiveChannel
import kotlinx.coroutines.channels.trySendBlocking

/**
 * Runs Facet inside this process. First load the library that `facet_jni.c` was compiled into.
 *
 * @param config The text of a `config.yaml`.
 * @throws FacetException if the config has mistakes.
 */
class NativeTransport(config: String) : Transport {
    private val lines = Channel<String>(Channel.BUFFERED)
    private var session = openSession(config.toByteArray())

    override val incoming: ReceiveChannel<String> = lines

    init {
        if (session == 0L) throw FacetException.from(Json.parse(lines.tryReceive().getOrThrow())["error"])
    }

    @Synchronized
    override fun send(line: String) {
        if (session != 0L) sendLine(session, line.toByteArray())
    }

    @Synchronized
    override fun close() {
        val closing = session
        session = 0L
        if (closing == 0L) return
        // Not a daemon, so that the JVM stays until the work in flight has ended.
        thread(name = "facet-close") {
            val status = closeSession(closing)
            lines.close(if (status == 0) null else FacetException("unavailable", "Facet ended with status $status"))
        }
    }

    /** Called from C, on Facet's thread. Text crosses as bytes, because JNI's strings are not quite UTF-8. */
    @Suppress("unused")
    private fun receive(line: ByteArray) {
        lines.trySendBlocking(line.decodeToString())
    }

    private external fun openSession(config: ByteArray): Long

    private external fun sendLine(session: Long, line: ByteArray)

    private external fun closeSession(session: Long): Int
}
