#!/usr/bin/python3
"""Runs the last release's own examples, taken from git and upgraded as CHANGELOG.md says, on this build.

Usage: Scripts/check_release.py [--no-swift] [SWIFT_FLAG...]

It runs in the system's Python, for which Debian installs jsonpatch.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from transcripts import Mismatch, play
from upgrade_steps import Upgrade

ROOT = Path(__file__).resolve().parents[1]
PRODUCTS = ROOT / ".build/debug"

# Where things are in the release.
FLOWS = {
    "facet": [
        "Plugins",
        "Python",
        "Sources/Tools/CLI/Boards",
        "Tests/Readme",
        "Tests/Released/Flows/Recorded",
        "Tests/Released/Plugins",
    ],
    "showcase": ["Examples/SevenGUIs", "Examples/Gallery", "Examples/HTML"],
    "git-browser": ["Examples/GitBrowser"],
    "courier": ["Examples/Courier"],
    "tea-timer": ["Examples/Tutorial"],
}
TRANSCRIPTS = "Tests/Released/Protocol"
# Its flow shows a bug being found, in a feature that only the tests have.
UNRUNNABLE_PAGES = ["exploring.md"]

# The guide and the tutorial have no package of their own, so they join that of the examples.
MORE_TARGETS = """
package.targets += [
  .testTarget(name: "GuideTests",
    dependencies: [facet("FacetTesting"), facet("FacetObservation")], path: "Guide"),
  plugin("TeaTimerPlugin", at: "Tutorial/Plugins/TeaTimer"),
  .executableTarget(name: "tea-timer",
    dependencies: [facet("FacetApp"), "TeaTimerPlugin"], path: "Tutorial/Tool"),
]
"""
TUTORIAL_MAIN = """import FacetApp
import TeaTimerPlugin

var launcher = Launcher(name: "tea-timer", plugins: [.teaTimer])
launcher.commands = Launcher.Command.all
launcher.main()
"""


class Checker:
    """Runs a user's files, which are under `folder`, and collects what has broken."""

    def __init__(self, folder: Path, upgrade: Upgrade) -> None:
        self.folder, self.upgrade = folder, upgrade
        self.failures: list[str] = []
        # Nothing that the caller has configured, saved or trusted plays a part.
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder / ".home"), "LC_ALL": "C.UTF-8"}

    def report(self, name: str, failure: str | None) -> None:
        print(f"ok    {name}" if failure is None else f"FAIL  {name}\n{failure.rstrip()}", flush=True)
        if failure is not None:
            self.failures.append(name)

    def upgrade_files(self) -> None:
        for path in filter(Path.is_file, self.folder.rglob("*")):
            try:
                text = path.read_bytes().decode()
            except UnicodeDecodeError:
                continue
            if (upgraded := self.upgrade.apply(text)) != text:
                path.write_bytes(upgraded.encode())

    def arguments(self, command: str, tool: str = "facet") -> list[str]:
        """A command line is upgraded as a file is. What a step says of `facet` holds for any tool."""
        return [str(PRODUCTS / tool), *shlex.split(self.upgrade.apply(f"facet {command}"))[1:]]

    def run(self, arguments: list[str], folder: Path, typed: str = "", ending: str = "") -> str | None:
        """Returns what it printed if it fails, or if its output lacks the `ending`."""
        done = subprocess.run(
            arguments, cwd=folder, env=self.environment, input=typed, capture_output=True, encoding="utf-8"
        )
        if done.returncode == 0 and done.stdout.endswith(ending):
            return None
        lines = (done.stdout + done.stderr).splitlines(keepends=True)
        return "".join(line for line in lines if not line.startswith("PASS")) + ending

    def check_flows(self, name: str, tool: str = "facet") -> None:
        folder = self.folder / name
        before = {path: path.read_text("utf-8") for path in folder.rglob("*.txt")}
        failure = self.run([*self.arguments("test .", tool), "--update"], folder) or ""
        for path in sorted(folder.rglob("*.txt")):
            if lines := self.upgrade.unexplained(before.get(path, ""), path.read_text("utf-8")):
                failure += "\n".join([f"no step explains this change to {path.name}:", *lines, ""])
        self.report(f"the flows in {name}", failure or None)

    def check_config(self, name: str, path: Path) -> None:
        self.report(name, self.run(self.arguments(f"check --config {path.name}"), path.parent))

    def check_transcript(self, name: str, transcript: str, config: Path) -> None:
        with subprocess.Popen(
            self.arguments(f"--config {config.name} --backend json --no-state"),
            cwd=config.parent,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as server:
            try:
                play(transcript, server)
                self.report(name, None)
            except (Mismatch, BrokenPipeError) as error:
                self.report(name, str(error))

    def check_page(self, page: Path) -> None:
        """Runs each config, manifest, flow and transcript. One that names its source is run there."""
        config = None
        for line, language, text in own_blocks(page):
            name = f"{page.relative_to(self.folder)}:{line}"
            folder = self.folder / "blocks" / f"{page.stem}-{line}"
            keys = set(re.findall(r"^(\w+):", text, re.M)) if language == "yaml" else set()
            if text.startswith("→") and config:
                self.check_transcript(name, text, config)
            elif "steps" in keys:
                write(folder / "page.flow.yaml", text)
                self.check_flows(str(folder.relative_to(self.folder)))
            elif {"id", "command"} <= keys:
                write(folder / "plugins/own/plugin.yaml", text)
                self.check_config(name, write(folder / "config.yaml", "plugin_paths: [plugins]\n"))
            elif keys and not keys & {"id", "jobs"}:  # Not a Swift feature's manifest, nor a CI workflow.
                config = write(folder / "config.yaml", text)
                self.check_config(name, config)


def own_blocks(page: Path) -> Iterator[tuple[int, str, str]]:
    text = page.read_text("utf-8")
    for block in re.finditer(r"(<!-- from: .*? -->\n)?^```(\w+)\n((?s:.*?))^```", text, re.M):
        if not block[1]:
            yield text.count("\n", 0, block.start()) + 1, block[2], block[3]


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def extract(commit: str, folder: Path) -> None:
    """Puts the release in a folder, with a package that depends on this checkout."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit], stdout=subprocess.PIPE)
    if archive.returncode != 0:
        sys.exit(f"git lacks the release's commit {commit}; in a shallow clone, run 'git fetch --unshallow'")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    for name in ["Guide", "Tutorial"]:
        (folder / "Tests" / name).rename(folder / "Examples" / name)
    write(folder / "Examples/Tutorial/Tool/main.swift", TUTORIAL_MAIN)
    package = folder / "Examples/Package.swift"
    write(package, package.read_text("utf-8").replace('path: ".."', f'path: "{ROOT}"') + MORE_TARGETS)


def check_without_swift(checker: Checker) -> None:
    folder = checker.folder
    for name in FLOWS["facet"]:
        checker.check_flows(name)
    checker.check_config("config.yaml", folder / "config.yaml")
    for page in [folder / "README.md", *sorted(folder.glob("docs/*.md"))]:
        if page.name not in UNRUNNABLE_PAGES:
            checker.check_page(page)
    for path in sorted((folder / TRANSCRIPTS).glob("*.txt")):
        checker.check_transcript(path.name, path.read_text("utf-8"), path.with_name("config.yaml"))
    client = [sys.executable, "client.py", *checker.arguments("--no-state")]
    checker.report("Python/client.py", checker.run(client, folder / "Python", ending="count: 42\n"))


def check_swift(checker: Checker, flags: list[str]) -> None:
    examples = checker.folder / "Examples"
    status = subprocess.call([ROOT / "Scripts/swift-sharing-build", "test", examples, *flags])
    checker.report("the Swift examples and their tests", "Swift's output is above" if status else None)
    if status:
        return
    for tool in sorted(FLOWS.keys() - {"facet"}):
        for name in FLOWS[tool]:
            checker.check_flows(name, tool)
    lines = examples / "Lines/Transcript"
    typed, heard = ((lines / name).read_text("utf-8") for name in ["typed.txt", "heard.txt"])
    backend = checker.arguments("--config config.yaml --no-state", "showcase")
    checker.report("a backend of one's own", checker.run(backend, lines, typed, ending=heard))


def main(flags: list[str]) -> None:
    try:
        upgrade = Upgrade((ROOT / "CHANGELOG.md").read_text("utf-8"))
    except ValueError as error:
        sys.exit(f"CHANGELOG.md: {error}")
    checker = Checker(ROOT / ".build/last-release", upgrade)
    extract(upgrade.commit, checker.folder)
    checker.upgrade_files()
    check_without_swift(checker)
    if "--no-swift" not in flags:
        check_swift(checker, flags)
    for step in upgrade.steps:
        print(f"{'used ' if step.is_used else 'idle '} {step.title}")
    if checker.failures:
        sys.exit(
            f"What worked in {upgrade.version} has broken: {', '.join(checker.failures)}.\n"
            f"Mend it, or add the upgrade step to CHANGELOG.md. The upgraded files are in {checker.folder}."
        )


if __name__ == "__main__":
    main(sys.argv[1:])
