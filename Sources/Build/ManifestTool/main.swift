import FacetSystem

exit(ManifestCompiler.run(Array(CommandLine.arguments.dropFirst())))
