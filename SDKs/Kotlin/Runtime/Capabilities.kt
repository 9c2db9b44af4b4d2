package facet

import java.time.Instant
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.flow.Flow

/** Answers `http`. Any status is an answer: throw only if there is none. */
fun interface HttpHandler : Handler {
    /**
     * @property stopAt The statuses of redirects that are the answer, and so are not followed.
     * @property fresh Whether it needs a connection and a TLS session of its own.
     * @property insecure Whether any certificate will do for the host of [url].
     * @property caFile A PEM file of the authorities to trust, in place of the system's.
     */
    class Request(
        val method: String,
        val url: String,
        val headers: Map<String, String>,
        val body: ByteArray?,
        val timeout: Duration?,
        val stopAt: List<Int> = emptyList(),
        val fresh: Boolean = false,
        val insecure: Boolean = false,
        val caFile: String? = null,
    )

    /** @property url The address that answered, if redirects led to it. */
    class Response(
        val status: Int,
        val body: ByteArray,
        val headers: Map<String, String> = emptyMap(),
        val url: String? = null,
    )

    suspend fun send(request: Request): Response

    override fun capability() = "http"

    override suspend fun answer(call: Call): Json = with(call.args) {
        val request = Request(
            string("method"), string("url"), strings("headers"), bytes("body"), timeout(),
            optional("stopAt", Codecs.list(Codecs.int)).orEmpty(), flag("fresh"), flag("insecure"),
            optional("caFile", Codecs.string),
        )
        val response = send(request)
        Json.of(
            "status" to Codecs.int.encode(response.status),
            "headers" to Codecs.map(Codecs.string).encode(response.headers),
            bytesMember("body", response.body),
            "url" to response.url?.let(Json::Text),
        )
    }
}

/** Answers `location`. */
fun interface LocationHandler : Handler {
    data class Location(val latitude: Double, val longitude: Double)

    suspend fun current(): Location

    override fun capability() = "location"

    override suspend fun answer(call: Call): Json = with(current()) {
        Json.of("latitude" to Codecs.double.encode(latitude), "longitude" to Codecs.double.encode(longitude))
    }
}

/**
 * Answers `storage`, with values as JSON text. One owner's requests come one at a time, in order.
 *
 * The `feature` is a lasting name: the id of a feature of the config, or `plugin/key` for one that was opened.
 */
interface StorageHandler : Handler {
    suspend fun get(feature: String, key: String): String?

    /** Setting `null` removes the key. Return once the change is durable. */
    suspend fun set(feature: String, key: String, value: String?)

    suspend fun keys(feature: String): Collection<String>

    override fun capability() = "storage"

    override suspend fun answer(call: Call): Json = with(call.args) {
        when (call.operation) {
            "get" -> get(call.feature, string("key"))?.let(Json::parse) ?: Json.Null
            "set" -> done { set(call.feature, string("key"), this["value"].toString()) }
            "delete" -> done { set(call.feature, string("key"), null) }
            "exists" -> Json.Bool(get(call.feature, string("key")) != null)
            "keys" -> {
                val prefix = optional("prefix", Codecs.string).orEmpty()
                Json.Array(keys(call.feature).filter { it.startsWith(prefix) }.sortedWith(byteOrder).map(Json::Text))
            }
            else -> unavailable(call.operation)
        }
    }
}

/** Answers `files`. */
interface FilesHandler : Handler {
    /** @property event `skipped`, `missing`, `replaced` or `truncated`, if [data] does not continue the last chunk. */
    class Chunk(val data: ByteArray, val event: String? = null)

    /** @property size The number of bytes in a regular file. */
    class Entry(
        val name: String,
        val isFolder: Boolean = false,
        val isLink: Boolean = false,
        val size: Long? = null,
        val modified: Instant? = null,
    )

    suspend fun read(path: String): ByteArray

    suspend fun write(path: String, data: ByteArray)

    /** @param lastBytes Start with the first line that begins in the last so many bytes. */
    fun stream(path: String, follow: Boolean, lastBytes: Long?): Flow<Chunk>

    /** What is in a folder, in the order of the names. */
    suspend fun list(path: String): List<Entry> = unavailable("list")

    override fun capability() = "files"

    override suspend fun answer(call: Call): Json = with(call.args) {
        when (call.operation) {
            "read" -> Json.of(bytesMember("data", read(string("path"))))
            "list" -> Json.Array(list(string("path")).map { it.toJson() })
            "write" -> done { write(string("path"), bytes("data") ?: byteArrayOf()) }
            "stream" -> done {
                stream(string("path"), flag("follow"), optional("lastBytes", Codecs.long)).collect {
                    call.emit(Json.of(bytesMember("data", it.data), "event" to it.event?.let(Json::Text)))
                }
            }
            else -> unavailable(call.operation)
        }
    }
}

/** Answers `process`. */
interface ProcessHandler : Handler {
    class Program(
        val command: List<String>,
        val directory: String?,
        val environment: Map<String, String>,
        val stdin: ByteArray?,
        val timeout: Duration?,
        val mergeStderr: Boolean,
    )

    /** @property status In a stream, only the last piece has one. */
    class Output(val stdout: ByteArray = byteArrayOf(), val stderr: ByteArray = byteArrayOf(), val status: Int? = null)

    suspend fun run(program: Program): Output

    fun stream(program: Program): Flow<Output>

    override fun capability() = "process"

    override suspend fun answer(call: Call): Json {
        val program = with(call.args) {
            val directory = optional("directory", Codecs.string)
            Program(command(), directory, strings("environment"), bytes("stdin"), timeout(), flag("mergeStderr"))
        }
        fun encode(output: Output) = with(output) {
            val status = status?.let(Codecs.int::encode)
            Json.of(bytesMember("stdout", stdout), bytesMember("stderr", stderr), "status" to status)
        }
        return when (call.operation) {
            "run" -> encode(run(program))
            "stream" -> done { stream(program).collect { call.emit(encode(it)) } }
            else -> unavailable(call.operation)
        }
    }
}

/** Answers `host`. What is not overridden fails with `unavailable`. */
interface HostHandler : Handler {
    suspend fun exit(status: Int, output: String?): Unit = unavailable("exit")

    /** Returns the program's exit status. */
    suspend fun run(command: List<String>, directory: String?): Int = unavailable("run")

    /** Returns the editor's exit status. */
    suspend fun edit(path: String): Int = unavailable("edit")

    suspend fun editText(text: String, fileExtension: String?): String = unavailable("editText")

    suspend fun copy(text: String): Unit = unavailable("copy")

    suspend fun focus(feature: String, node: String?): Unit = unavailable("focus")

    /** Shows a notice. It is not named `notify`, which every object of the JVM has. */
    suspend fun showNotification(feature: String, text: String, bell: Boolean): Unit = unavailable("notify")

    override fun capability() = "host"

    override suspend fun answer(call: Call): Json = with(call.args) {
        when (call.operation) {
            "exit" -> done { exit(Codecs.int.decode(this["status"]), optional("output", Codecs.string)) }
            "run" -> Codecs.int.encode(run(command(), optional("directory", Codecs.string)))
            "edit" -> Codecs.int.encode(edit(string("path")))
            "editText" -> Json.Text(editText(string("text"), optional("fileExtension", Codecs.string)))
            "copy" -> done { copy(string("text")) }
            "notify" -> done { showNotification(call.feature, string("text"), flag("bell")) }
            "focus" -> done { focus(optional("feature", Codecs.string) ?: call.feature, optional("node", Codecs.string)) }
            else -> unavailable(call.operation)
        }
    }
}

private fun FilesHandler.Entry.toJson() = Json.of(
    "name" to Json.Text(name),
    "isFolder" to Json.Bool(isFolder),
    "isLink" to Json.Bool(isLink),
    "size" to size?.let(Codecs.long::encode),
    "modified" to modified?.let(Codecs.instant::encode),
)

private fun Json.flag(name: String) = optional(name, Codecs.boolean) ?: false

private fun Json.strings(name: String) = optional(name, Codecs.map(Codecs.string)).orEmpty()

private fun Json.timeout() = optional("timeout", Codecs.double)?.seconds

private fun Json.command(): List<String> = when (val command = this["command"]) {
    is Json.Text -> listOf("/bin/sh", "-c", command.value)
    else -> Codecs.list(Codecs.string).decode(command)
}

/** Latin-1 makes one character of each byte, so that strings compare as their UTF-8 does. */
private val byteOrder = compareBy<String> { String(it.toByteArray(), Charsets.ISO_8859_1) }
