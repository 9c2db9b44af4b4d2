import java.io.File
import kotlin.system.exitProcess
import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout

/** Runs tests and counts their failures. The deadline is only there to end a failing one. */
class Suite(val folder: File, val sharedData: File) {
    var failures = 0

    fun test(name: String, body: suspend () -> Unit) {
        val failure = runCatching { runBlocking { withTimeout(60.seconds) { body() } } }.exceptionOrNull()
        println("${if (failure == null) "passed" else "FAILED"}  $name")
        failure?.printStackTrace(System.out)
        if (failure != null) failures++
    }
}

fun <T> expect(expected: T, actual: T) = check(expected == actual) { "expected $expected, found $actual" }

inline fun failureOf(body: () -> Unit): facet.FacetException {
    try {
        body()
    } catch (failure: facet.FacetException) {
        return failure
    }
    error("expected a failure")
}

fun main(arguments: Array<String>) {
    System.loadLibrary("facet_jni")
    with(Suite(File(arguments[0]), File(arguments[1]))) {
        runtimeTests()
        for (route in Route.entries) bundledTests(route)
        fixtureTests()
        lifecycleTests()
        exitProcess(if (failures == 0) 0 else 1)
    }
}
