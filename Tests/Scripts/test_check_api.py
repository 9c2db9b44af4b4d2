"""Compiles small modules before and after a change, and checks what Scripts/check_api.py makes of it."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from check_api import breaks
from describe_api import describe_modules, from_text, to_text

# By name: a declaration as it was released, and as it is now.
ALLOWED = {
    "defaultLast": ("func NAME(a: Int) {}", "func NAME(a: Int, b: [String: Int] = [:]) {}"),
    "defaultFirst": ("func NAME(_ a: () -> Int) {}", 'func NAME(b: String = ",)", _ a: () -> Int) {}'),
    "defaultAlone": ("func NAME() {}", "func NAME(b: Range<Int> = 0..<1) {}"),
    "defaultGained": ("func NAME<T>(a: T?) {}", "func NAME<T>(a: T? = nil) {}"),
    "DefaultInInit": ("struct NAME { public init() {} }", "struct NAME { public init(a: Int = 0) {} }"),
    "innerName": ("func NAME(_ a: Int, b: Int) {}", "func NAME(_ c: Int, b d: Int) {}"),
    "SetterGained": ("struct NAME { public let a: Int }", "struct NAME { public var a: Int }"),
    "MemberGained": ("struct NAME {}", "struct NAME: Equatable { public var a = 0 }"),
    "PackageLost": ("struct NAME { package var a = 0 }", "struct NAME {}"),
    "RequirementWithDefault": (
        "protocol NAME {}",
        "protocol NAME { associatedtype A = Int; func a() }\nextension NAME { public func a() {} }",
    ),
}
BREAKING = {
    "noDefault": ("func NAME(a: Int) {}", "func NAME(a: Int, b: Int) {}"),
    "defaultLost": ("func NAME(a: Int = 0) {}", "func NAME(a: Int) {}"),
    "defaultChanged": ("func NAME(a: Int = 0) {}", "func NAME(a: Int = 1) {}"),
    "defaultAndType": ("func NAME(a: Int) {}", "func NAME(a: UInt, b: Int = 0) {}"),
    "defaultAndThrows": ("func NAME(a: Int) {}", "func NAME(a: Int, b: Int = 0) throws {}"),
    "defaultTakesArgument": ("func NAME(_ a: Int = 0) {}", "func NAME(_ b: Int = 1, _ a: Int = 0) {}"),
    "parameterLost": ("func NAME(a: Int, b: Int = 0) {}", "func NAME(a: Int) {}"),
    "reordered": ("func NAME(a: Int = 0, b: Int = 0) {}", "func NAME(b: Int = 0, a: Int = 0) {}"),
    "nowSendable": ("func NAME(a: () -> Void) {}", "func NAME(a: @Sendable () -> Void) {}"),
    "Isolated": ("struct NAME {}", "struct Other {}\n@MainActor public struct NAME {}"),
    "SetterLost": ("struct NAME { public var a = 0 }", "struct NAME { public private(set) var a = 0 }"),
    "ConformanceLost": ("struct NAME: Equatable {}", "struct NAME {}"),
    "CaseGained": ("enum NAME { case a }", "enum NAME { case a, b }"),
    "RequirementGained": ("protocol NAME {}", "protocol NAME { func a() }"),
    "DefaultBodyLost": (
        "protocol NAME { func a() }\nextension NAME { public func a() {} }",
        "protocol NAME { func a() }",
    ),
}


def describe(**modules: str) -> dict[str, set[str]]:
    """The last module is the one product."""
    with tempfile.TemporaryDirectory() as folder:
        sources = {name: Path(folder, "Sources", name) for name in modules}
        for name, path in sources.items():
            path.mkdir(parents=True)
            (path / "a.swift").write_text(modules[name])
            flags = [
                "-emit-module",
                "-parse-as-library",
                "-package-name",
                "p",
                "-I",
                ".",
                "-module-name",
                name,
            ]
            subprocess.run(["swiftc", *flags, path / "a.swift"], cwd=folder, check=True)
        return from_text(to_text(describe_modules(sources, {name: [name]}, ["-I", folder])))


class CheckAPITests(unittest.TestCase):
    def test_only_a_change_that_stops_a_program_is_reported(self) -> None:
        changes = ALLOWED | BREAKING
        old, new = (
            describe(
                Product="\n".join(f"public {pair[side]}".replace("NAME", n) for n, pair in changes.items())
            )
            for side in (0, 1)
        )
        report = "\n".join(breaks(old, new))
        self.assertEqual([name for name in changes if name in report], list(BREAKING), report)

    def test_a_type_may_move_to_a_module_that_is_exported(self) -> None:
        moved = "public protocol Step {}\npublic struct Result: Step { public var passed = true }\n"
        user = "public func run() -> [Result] { [] }"
        old = describe(Product=moved + user)
        self.assertEqual(breaks(old, describe(Flows=moved, Product="@_exported import Flows\n" + user)), [])
        hidden = breaks(old, describe(Flows=moved, Product="import Flows\n" + user))
        self.assertIn("removed or changed: | struct Result  (Product)", hidden)
        self.assertIn("removed or changed: Result | is Step  (Product)", hidden)

    def test_a_product_and_what_it_exports_must_stay(self) -> None:
        old = from_text("[A]\nproduct A\nexports Foundation\n\n[B]\nproduct B")
        expected = ["removed or changed: exports Foundation  (A)", "removed or changed: product B  (B)"]
        self.assertEqual(breaks(old, from_text("[A]\nproduct A\n\n[B]")), expected)
