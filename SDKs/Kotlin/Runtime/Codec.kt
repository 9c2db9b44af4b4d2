package facet

import java.time.Instant
import java.util.Base64
import kotlin.math.floor
import kotlin.math.roundToLong
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit

/** Converts a type to and from the JSON that Swift's side reads and writes. */
interface Codec<T> {
    fun encode(value: T): Json

    fun decode(json: Json): T
}

/** The codecs that generated ones are built from. */
object Codecs {
    val json: Codec<Json> = codec("a value", { it }, { it })
    val unit: Codec<Unit> = codec("a value", { Json.of() }, {})
    val boolean: Codec<Boolean> = codec("true or false", Json::Bool) { (it as? Json.Bool)?.value }
    val string: Codec<String> = codec("a string", Json::Text) { (it as? Json.Text)?.value }
    val int: Codec<Int> = number("a 32-bit whole number", String::toIntOrNull)
    val long: Codec<Long> = number("a 64-bit whole number", String::toLongOrNull)
    val ulong: Codec<ULong> = number("an unsigned 64-bit whole number", String::toULongOrNull)

    /** NaN and the infinities travel as strings. */
    val double: Codec<Double> = codec("a number", { if (it.isFinite()) Json.Number("$it") else Json.Text("$it") }) {
        ((it as? Json.Number)?.digits ?: (it as? Json.Text)?.value)?.toDoubleOrNull()
    }

    val duration: Codec<Duration> =
        codec("seconds", { double.encode(it.toDouble(DurationUnit.SECONDS)) }) { double.decode(it).seconds }

    val instant: Codec<Instant> = codec("seconds since 1970", { double.encode(it.epochSecond + it.nano / 1e9) }) {
        val time = double.decode(it)
        runCatching { Instant.ofEpochSecond(floor(time).toLong(), ((time - floor(time)) * 1e9).roundToLong()) }.getOrNull()
    }

    val bytes: Codec<Bytes> = codec("a Base64 string", { Json.Text(Base64.getEncoder().encodeToString(it.array)) }) {
        runCatching { Bytes(Base64.getDecoder().decode(string.decode(it))) }.getOrNull()
    }

    /** For a feature that has no actions. */
    val nothing: Codec<Nothing> = codec<Nothing>("nothing", { Json.Null }) { null }

    fun <T> list(element: Codec<T>): Codec<List<T>> = ListCodec(element)

    fun <T> map(element: Codec<T>): Codec<Map<String, T>> = MapCodec(element)

    fun <T : Any> nullable(wrapped: Codec<T>): Codec<T?> = NullableCodec(wrapped)

    /** Builds a value once for each node. A patch shares the nodes that it leaves alone, and so their values. */
    fun <T : Any> once(codec: Codec<T>, json: Json, build: () -> T): T {
        val known = json.decoded?.takeIf { it.first == codec } ?: (codec to build()).also { json.decoded = it }
        @Suppress("UNCHECKED_CAST")
        return known.second as T
    }

    /** The name of the case that an enum's JSON holds. */
    fun caseOf(json: Json): String =
        (json as? Json.Object)?.members?.keys?.singleOrNull() ?: mismatch("an object with one member", json)

    fun mismatch(expected: String, found: Json): Nothing =
        throw FacetException("invalid", "expected $expected, found ${found.toString().take(120)}")

    private fun <T : Any> number(expected: String, parse: (String) -> T?): Codec<T> =
        codec(expected, { Json.Number("$it") }) { (it as? Json.Number)?.digits?.let(parse) }

    private fun <T : Any> codec(expected: String, write: (T) -> Json, read: (Json) -> T?) = object : Codec<T> {
        override fun encode(value: T) = write(value)

        override fun decode(json: Json) = read(json) ?: mismatch(expected, json)
    }
}

// These are data classes so that `once` knows a codec that was made anew.

private data class ListCodec<T>(val element: Codec<T>) : Codec<List<T>> {
    override fun encode(value: List<T>) = Json.Array(value.map(element::encode))

    override fun decode(json: Json): List<T> = Codecs.once(this, json) {
        (json as? Json.Array)?.elements?.map(element::decode) ?: Codecs.mismatch("a list", json)
    }
}

private data class MapCodec<T>(val element: Codec<T>) : Codec<Map<String, T>> {
    override fun encode(value: Map<String, T>) = Json.Object(value.mapValues { element.encode(it.value) })

    override fun decode(json: Json): Map<String, T> = Codecs.once(this, json) {
        (json as? Json.Object)?.members?.mapValues { element.decode(it.value) } ?: Codecs.mismatch("an object", json)
    }
}

private data class NullableCodec<T : Any>(val wrapped: Codec<T>) : Codec<T?> {
    override fun encode(value: T?) = value?.let(wrapped::encode) ?: Json.Null

    override fun decode(json: Json) = if (json == Json.Null) null else wrapped.decode(json)
}

/** Bytes that are compared by content, as the fields of a data class must be. */
class Bytes(val array: ByteArray) {
    override fun equals(other: Any?) = other is Bytes && array.contentEquals(other.array)

    override fun hashCode() = array.contentHashCode()

    override fun toString() = "${array.size} bytes"
}
