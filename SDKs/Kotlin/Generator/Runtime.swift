import FacetCKotlin

/// The files of `Runtime/`, which are compiled into the program so that it needs nothing beside it.
enum Runtime {
  /// A plain JVM library, which an Android app can depend on too.
  static let gradleBuild = """
    // This file is yours to edit: generating again leaves it alone.
    plugins {
        `java-library`
        // Leave out the version if another module of your build has named one.
        kotlin("jvm") version "2.3.20"
    }

    kotlin {
        jvmToolchain(17)
    }

    dependencies {
        // From the repositories that your settings.gradle.kts names.
        api("org.jetbrains.kotlinx:kotlinx-coroutines-core:1.8.0")
    }

    """

  static var files: [(path: String, text: String)] {
    var count = 0
    let first = facet_kotlin_files(&count)
    return UnsafeBufferPointer(start: first, count: count).map {
      (String(cString: $0.path), String(cString: $0.text))
    }
  }
}
