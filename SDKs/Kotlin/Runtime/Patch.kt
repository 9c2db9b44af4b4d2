package facet

/** The document after RFC 6902's `add`, `remove`, `replace` and `move`. What they leave alone is shared. */
fun Json.patched(patch: Json): Json = Codecs.list(Codecs.json).decode(patch).fold(this) { document, operation ->
    val path = steps(operation["path"])
    when (operation.string("op")) {
        "add" -> document.spliced(path, removes = false, operation["value"])
        "remove" -> document.spliced(path, removes = true, null)
        "replace" -> document.spliced(path, removes = true, operation["value"])
        "move" -> {
            val origin = steps(operation["from"])
            val moved = origin.fold(document, Json::child)
            document.spliced(origin, removes = true, null).spliced(path, removes = false, moved)
        }
        else -> Codecs.mismatch("add, remove, replace or move", operation["op"])
    }
}

private fun steps(pointer: Json): List<String> =
    Codecs.string.decode(pointer).split('/').drop(1).map { it.replace("~1", "/").replace("~0", "~") }

private fun Json.child(step: String): Json = when (this) {
    is Json.Object -> members[step]
    is Json.Array -> step.toIntOrNull()?.let(elements::getOrNull)
    else -> null
} ?: misfit(step)

private fun Json.spliced(path: List<String>, removes: Boolean, value: Json?): Json {
    val step = path.firstOrNull() ?: return value ?: Json.Null
    val old = if (removes || path.size > 1) child(step) else null
    val new = if (path.size > 1) old?.spliced(path.drop(1), removes, value) else value
    return when (this) {
        is Json.Object -> Json.Object(if (new == null) members - step else members + (step to new))
        is Json.Array -> {
            val index = step.toIntOrNull()?.takeIf { it in 0..elements.size } ?: misfit(step)
            val changed = elements.toMutableList()
            if (old != null) changed.removeAt(index)
            if (new != null) changed.add(index, new)
            Json.Array(changed)
        }
        else -> misfit(step)
    }
}

private fun misfit(step: String): Nothing =
    throw FacetException("invalid", "the patch does not fit the document at '$step'")
