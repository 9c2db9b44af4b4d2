package facet

/**
 * A failure that came from Facet, or that a handler throws to send one there.
 *
 * @property code Its kind: `failed`, `invalid`, `notFound`, `denied`, `unavailable`, `timedOut`, `tooLarge`,
 *   `cancelled`, or one of a plugin's own.
 */
class FacetException(val code: String, override val message: String) : RuntimeException(message) {
    internal fun toJson(): Json = Json.of(
        "code" to Json.Number("-32000"),
        "message" to Json.Text(message),
        "data" to Json.of("code" to Json.Text(code)),
    )

    internal companion object {
        fun from(error: Json) = FacetException(error["data"].string("code"), error.string("message"))
    }
}
