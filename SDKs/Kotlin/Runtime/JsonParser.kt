package facet

/** A strict parser of RFC 8259. */
internal class JsonParser(private val text: String) {
    private var offset = 0

    fun document(): Json = value(depth = 0).also { if (offset < text.length) expected("the end") }

    private fun value(depth: Int): Json {
        if (depth > DEPTH_LIMIT) throw FacetException("tooLarge", "JSON is nested deeper than $DEPTH_LIMIT levels")
        skipSpace()
        val value = when {
            take("\"") -> Json.Text(string())
            take("[") -> Json.Array(items(until = "]") { value(depth + 1) })
            take("{") -> Json.Object(items(until = "}") { name() to value(depth + 1) }.toMap())
            take("true") -> Json.Bool(true)
            take("false") -> Json.Bool(false)
            take("null") -> Json.Null
            else -> number()
        }
        skipSpace()
        return value
    }

    private inline fun <T> items(until: String, item: () -> T): List<T> {
        val items = mutableListOf<T>()
        skipSpace()
        if (take(until)) return items
        do items += item() while (take(","))
        expect(until)
        return items
    }

    private fun name(): String {
        skipSpace()
        expect("\"")
        val name = string()
        skipSpace()
        expect(":")
        return name
    }

    private fun number(): Json {
        val start = offset
        take("-")
        if (!take("0")) digits()
        if (take(".")) digits()
        if (take("e") || take("E")) {
            take("+") || take("-")
            digits()
        }
        return Json.Number(text.substring(start, offset))
    }

    private fun digits() {
        if (next() !in '0'..'9') expected("a value")
        while (next() in '0'..'9') offset++
    }

    private fun string(): String = buildString {
        while (!take("\"")) {
            if (next() < ' ') expected("a closing quote")
            append(if (take("\\")) escape() else text[offset++])
        }
    }

    private fun escape(): Char {
        if (take("u")) return (1..4).fold(0) { code, _ -> code * 16 + oneOf(HEX, "a hexadecimal digit") % 16 }.toChar()
        return "\"\\/\b\u000C\n\r\t"[oneOf("\"\\/bfnrt", "an escape")]
    }

    private fun oneOf(choices: String, description: String): Int =
        choices.indexOf(next()).also { if (it < 0) expected(description) else offset++ }

    private fun next(): Char = text.getOrElse(offset) { '\u0000' }

    private fun skipSpace() {
        while (next() in " \t\r\n") offset++
    }

    private fun take(word: String): Boolean = text.startsWith(word, offset).also { if (it) offset += word.length }

    private fun expect(word: String) {
        if (!take(word)) expected("'$word'")
    }

    private fun expected(what: String): Nothing =
        throw FacetException("invalid", "invalid JSON at character ${offset + 1}: expected $what")

    private companion object {
        const val DEPTH_LIMIT = 512
        const val HEX = "0123456789abcdef0123456789ABCDEF"
    }
}
