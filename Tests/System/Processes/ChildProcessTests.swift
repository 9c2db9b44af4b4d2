import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct ChildProcessTests {
  @Test func aProgramGetsItsInputFolderAndEnvironment() async throws {
    let folder = try TemporaryFolder()
    let output = try await runProgram(
      ["sh", "-c", "cat; pwd; echo $WORD >&2; exit 3"], input: "in\n", directory: folder.root,
      environment: ["WORD": "a b"])
    #expect(output.status == 3)
    #expect(output.text == "in\n\(folder.root)\n")
    #expect(output.errorText == "a b\n")
  }

  @Test func aProgramIsLookedForInThePathThatItIsGiven() async throws {
    let folder = try TemporaryFolder()
    try await folder.writeScript("bin/greet", "echo hello")
    try folder.write("text/greet", "")
    try folder.write("folders/greet/file", "")
    func greet(path: String, in directory: String = ".") async throws -> String {
      try await runProgram(["greet"], directory: folder.path(directory), environment: ["PATH": path]).text
    }
    #expect(try await greet(path: "/no/such:\(folder.path("bin"))") == "hello\n")
    #expect(try await greet(path: "text:folders:bin") == "hello\n")
    #expect(try await greet(path: "/no/such:", in: "bin") == "hello\n")
    await #expect(throws: FacetError(.denied, "cannot run 'greet': Permission denied")) {
      try await greet(path: "text")
    }
    #expect(throws: FacetError.self) { try ChildProcess(Launch(["true"], environment: ["PATH": "/no/such"])) }
    #expect(try await ChildProcess(Launch(["true"], environment: [:])).finish().status == 0)
  }

  @Test func aSignalIsReportedAsAShellWould() async throws {
    #expect(try await runProgram(["sh", "-c", "kill -KILL $$"]).status == 137)
  }

  @Test func muchInputNeitherDeadlocksNorBreaksThePipe() async throws {
    let input = String(repeating: "x", count: 1 << 20)
    #expect(try await runProgram(["cat"], input: input).stdout.count == 1 << 20)
    #expect(try await runProgram(["true"], input: input).status == 0)
  }

  @Test func mergedOutputKeepsItsOrder() async throws {
    let child = try ChildProcess(Launch(["sh", "-c", "echo a; echo b >&2; echo c"], errors: nil))
    #expect(try await child.finish().text == "a\nb\nc\n")
  }

  @Test(.enabled(if: FileSystem.exists("/proc/self")))
  func aChildGetsNoSignalMaskStrayDescriptorOrTerminal() async throws {
    let stray = Descriptor(dup(0))
    defer { stray.close() }
    let signals = try await runProgram(["grep", "-E", "^Sig(Blk|Ign)", "/proc/self/status"])
    #expect(signals.text == "SigBlk:\t0000000000000000\nSigIgn:\t0000000000000000\n")
    #expect(try await runProgram(["sh", "-c", "ls /proc/$$/fd; true"]).text == "0\n1\n2\n")
    let fields = try await runProgram(["cat", "/proc/self/stat"]).text.split(separator: " ")
    #expect([fields[4], fields[5], fields[6]] == [fields[0], fields[0], "0"])
  }

  @Test(arguments: [("", 143), ("trap '' TERM;", 137)] as [(String, Int32)])
  func endingReachesTheWholeGroup(prelude: String, status: Int32) async throws {
    let child = try ChildProcess(Launch(["sh", "-c", "\(prelude) sleep 100 & echo $!; wait"]))
    let grandchild = try await WorkerThread.run {
      var reader = OutputReader(child)
      defer { child.end() }
      return pid_t(String(decoding: reader.next()?.stdout.dropLast() ?? [], as: UTF8.self))
    }
    #expect(child.status == status)
    #expect(kill(child.id, 0) == -1)
    let id = try #require(grandchild)
    #expect(await eventually { !isRunning(id) })
  }

  @Test func aReleasedChildIsEndedAndReaped() async throws {
    let id = try ChildProcess(Launch(["sleep", "100"])).id
    #expect(await eventually { kill(id, 0) == -1 })
  }

  @Test(arguments: [
    (Launch([]), "cannot run an empty command"),
    (Launch(["no-such-program"]), "cannot run 'no-such-program': No such file or directory"),
    (Launch(["true"], directory: "/no/such"), "cannot run 'true': there is no folder '/no/such'"),
    (Launch(["echo", "a\0b"]), "cannot run 'echo': an argument or a variable holds a NUL"),
    (Launch(["true"], environment: ["A=B": ""]), "cannot run 'true': the variable name 'A=B' has a '='"),
  ])
  func aLaunchThatCannotWorkSaysWhy(launch: Launch, message: String) {
    #expect(#expect(throws: FacetError.self) { try ChildProcess(launch) }?.message == message)
  }
}
