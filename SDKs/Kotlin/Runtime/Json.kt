package facet

/** Plain data in the shape of JSON. `toString` writes it on one line. */
sealed class Json {
    object Null : Json()

    data class Bool(val value: Boolean) : Json()

    /** A number kept as its digits, so that 64-bit integers stay exact. */
    data class Number(val digits: String) : Json()

    data class Text(val value: String) : Json()

    data class Array(val elements: List<Json>) : Json()

    data class Object(val members: Map<String, Json>) : Json()

    /** What [Codecs.once] last made of this very node, and with which codec. */
    @Volatile
    internal var decoded: Pair<Codec<*>, Any>? = null

    /** The member of an object, or [Null] if there is none. */
    operator fun get(name: String): Json = (this as? Object)?.members?.get(name) ?: Null

    final override fun toString(): String = buildString { appendJson(this@Json) }

    companion object {
        fun parse(text: String): Json = JsonParser(text).document()

        /** An object of those members whose value is not Kotlin's `null`. */
        fun of(vararg members: Pair<String, Json?>): Json =
            Object(buildMap { for ((name, value) in members) if (value != null) put(name, value) })
    }
}

private fun StringBuilder.appendJson(json: Json) {
    when (json) {
        Json.Null -> append("null")
        is Json.Bool -> append(json.value)
        is Json.Number -> append(json.digits)
        is Json.Text -> appendQuoted(json.value)
        is Json.Array -> appendEach('[', json.elements, ']') { appendJson(it) }
        is Json.Object -> appendEach('{', json.members.entries, '}') { (name, value) ->
            appendQuoted(name)
            append(':').appendJson(value)
        }
    }
}

private inline fun <T> StringBuilder.appendEach(open: Char, items: Iterable<T>, close: Char, write: (T) -> Unit) {
    append(open)
    items.forEachIndexed { index, item ->
        if (index > 0) append(',')
        write(item)
    }
    append(close)
}

private fun StringBuilder.appendQuoted(text: String) {
    append('"')
    for (point in text.codePoints()) {
        when (point) {
            '"'.code, '\\'.code -> append('\\').appendCodePoint(point)
            in 0..0x1F -> append("\\u").append(point.toString(16).padStart(4, '0'))
            // Half of a surrogate pair, as a text field can leave behind, has no UTF-8 form.
            in 0xD800..0xDFFF -> append('\uFFFD')
            else -> appendCodePoint(point)
        }
    }
    append('"')
}
