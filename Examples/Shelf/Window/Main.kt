package shelf

import facet.Connection
import facet.ProcessTransport
import facet.Status
import facet.StorageHandler
import facet.features.ShelfViewModel
import java.io.File
import java.net.URLDecoder
import java.net.URLEncoder
import java.nio.file.Files
import java.nio.file.StandardCopyOption.ATOMIC_MOVE
import java.util.concurrent.Executor
import javax.swing.SwingUtilities
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking

/** Takes the path of the `shelf` program, and a folder in which to keep what outlives this process. */
fun main(arguments: Array<String>): Unit = runBlocking(Executor(SwingUtilities::invokeLater).asCoroutineDispatcher()) {
    val (program, folder) = arguments[0] to File(arguments[1])
    val handlers = listOf(FileStorage(folder))
    fun connect() = Connection.open(ProcessTransport(program, "--backend", "json", "--no-state"), handlers)

    // On Android, the snapshot would go to a SavedStateHandle.
    val saved = File(folder, "snapshot.json")
    val shelf = ShelfViewModel.open(connect(), snapshot = saved.takeIf(File::exists)?.readText(), key = "mine")
    val window = ShelfWindow(shelf)
    launch {
        shelf.state.filterNotNull().collect { state ->
            window.show(state)
            shelf.snapshot?.let(saved::replaceText)
        }
    }
    launch { shelf.status.collect { window.show(it) } }

    // Only what has been open is opened again, or a program that cannot start would be tried for ever.
    while (true) {
        shelf.status.first { it == Status.Open }
        shelf.status.first { it is Status.Failed }
        shelf.reopen(connect())
    }
}

/** A folder for each owner, and a file for each key. */
private class FileStorage(private val root: File) : StorageHandler {
    override suspend fun get(feature: String, key: String) = file(feature, key).takeIf(File::exists)?.readText()

    override suspend fun set(feature: String, key: String, value: String?) {
        if (value == null) file(feature, key).delete() else file(feature, key).replaceText(value)
    }

    override suspend fun keys(feature: String) = File(root, escaped(feature)).list().orEmpty()
        .filter { it.endsWith(".json") }.map { URLDecoder.decode(it.removeSuffix(".json"), "UTF-8") }

    private fun file(feature: String, key: String) = File(root, "${escaped(feature)}/${escaped(key)}.json")

    private fun escaped(name: String) = URLEncoder.encode(name, "UTF-8")
}

/** Leaves the old text or the new, whenever the process dies. */
private fun File.replaceText(text: String) {
    parentFile.mkdirs()
    Files.move(File("$path.new").apply { writeText(text) }.toPath(), toPath(), ATOMIC_MOVE)
}
