package facet

/** Answers the requests of one capability. The generated subtypes, such as `HttpHandler`, are typed. */
interface Handler {
    // Not a property, which Kotlin 2.3 miscompiles in a lambda of a `fun interface`.
    fun capability(): String

    /** Returns the answer, or ends a stream by returning. It is cancelled once the feature no longer wants it. */
    suspend fun answer(call: Call): Json
}

/**
 * A feature's request.
 *
 * @property feature The id of the instance that asks; for storage, the lasting name of its owner.
 */
class Call internal constructor(
    val feature: String,
    val operation: String,
    val args: Json,
    private val sendItem: (Json) -> Unit,
) {
    /** Delivers one item of a stream. */
    fun emit(item: Json) = sendItem(item)
}

internal fun unavailable(operation: String): Nothing =
    throw FacetException("unavailable", "the client does not answer '$operation'")

// Bytes travel under their name as text when they are UTF-8, and otherwise under that name plus "Base64".

internal fun Json.bytes(name: String): ByteArray? =
    optional("${name}Base64", Codecs.bytes)?.array ?: optional(name, Codecs.string)?.toByteArray()

internal fun bytesMember(name: String, bytes: ByteArray): Pair<String, Json> =
    runCatching { name to Json.Text(bytes.decodeToString(throwOnInvalidSequence = true)) }
        .getOrElse { "${name}Base64" to Codecs.bytes.encode(Bytes(bytes)) }

internal fun <T : Any> Json.optional(name: String, codec: Codec<T>): T? = Codecs.nullable(codec).decode(this[name])

internal fun Json.string(name: String): String = Codecs.string.decode(this[name])

/** The answer to a request that has nothing to say but that it succeeded. */
internal inline fun done(action: () -> Unit): Json = Codecs.unit.encode(action())
