package facet

import java.io.IOException
import java.util.concurrent.Executors
import kotlin.concurrent.thread
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.ReceiveChannel
import kotlinx.coroutines.channels.trySendBlocking

/** Carries lines to and from Facet. Any thread may use it, and none of its methods blocks. */
interface Transport {
    /** Closed once Facet has ended; with a cause if it failed. */
    val incoming: ReceiveChannel<String>

    fun send(line: String)

    /** Ends the input. Facet answers what it has read, saves and ends. */
    fun close()
}

/** Runs Facet as a child process, as in `ProcessTransport("facet", "--backend", "json")`. */
class ProcessTransport(builder: ProcessBuilder) : Transport {
    constructor(vararg command: String) : this(ProcessBuilder(*command).redirectError(ProcessBuilder.Redirect.INHERIT))

    private val process = builder.start()
    private val writer = Executors.newSingleThreadExecutor { thread(start = false, isDaemon = true, block = it::run) }
    private val lines = Channel<String>(Channel.BUFFERED)

    override val incoming: ReceiveChannel<String> = lines

    init {
        thread(isDaemon = true, name = "facet-reader") {
            val failure = runCatching {
                process.inputStream.bufferedReader().forEachLine { lines.trySendBlocking(it) }
                val status = process.waitFor()
                if (status != 0) throw FacetException("unavailable", "Facet exited with status $status")
            }
            lines.close(failure.exceptionOrNull())
        }
    }

    override fun send(line: String) = write {
        process.outputStream.write("$line\n".toByteArray())
        process.outputStream.flush()
    }

    @Synchronized
    override fun close() {
        write { process.outputStream.close() }
        writer.shutdown()
    }

    @Synchronized
    private fun write(action: () -> Unit) {
        if (writer.isShutdown) return
        writer.execute {
            try {
                action()
            } catch (_: IOException) {
                // The process has gone, which the reader reports with its status.
            }
        }
    }
}
