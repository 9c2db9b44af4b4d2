#!/usr/bin/env python3
"""Uses the shelf through its Swift observer and its window, and kills each in the middle of a form.

Usage: check_shelf.py PRODUCTS FOLDER JAVA_COMMAND...

It needs an X display and xdotool. With SCREENSHOTS set to a folder, ImageMagick photographs the window.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

FIRST_OPEN_BUTTON = ("390", "55")


def wait_for(what: str, condition: Callable[[], object]) -> None:
    """The deadline is only there to end a failing run."""
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED  gave up waiting for {what}")
        time.sleep(0.05)


def wait_for_text(path: Path, text: str) -> None:
    wait_for(f"{text!r} in {path}", lambda: path.exists() and text in path.read_text("utf-8"))


@contextmanager
def until_killed(command: list[str], output: Path) -> Iterator["subprocess.Popen[bytes]"]:
    with (
        output.open("w") as file,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=file, bufsize=0) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def check_observer(program: Path, folder: Path) -> None:
    output, command = folder / "observed.txt", [str(program), str(folder)]

    def say(process: "subprocess.Popen[bytes]", lines: str, shown: str) -> None:
        assert process.stdin
        process.stdin.write(f"{lines}\n".encode())
        wait_for_text(output, shown)

    with until_killed(command, output) as observer:
        say(observer, "add\nsave", "A book needs a title.")
        say(observer, "title Dune\nsave\ntick 1", "To read: Dune (read)")
        say(observer, "open 1\nnote Spice", "Screen: Dune: Spice")
        say(observer, "back\nadd\ntitle Emm", "Form: Emm")
        assert "To read" not in output.read_text("utf-8").split("Dune (read)\n")[1], (
            "the list was woken for nothing"
        )
        wait_for_text(folder / "state.json", "Emm")
    with until_killed(command, output) as observer:
        wait_for_text(output, "Form: Emm")
        say(observer, "save", "To read: Dune (read), Emm")
        say(observer, "open 1", "Screen: Dune: Spice")
    print("passed  the Swift observer comes back as it was")


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, encoding="utf-8").stdout.strip()


def wait_for_page(title: str) -> None:
    """With no window manager, nothing else gives the keyboard to the child window in which Java wants it."""
    wait_for(f"the window {title!r}", lambda: xdotool("search", "--onlyvisible", "--name", f"^{title}$"))
    xdotool("search", "--name", "^FocusProxy$", "windowfocus")


def photograph(name: str) -> None:
    if folder := os.environ.get("SCREENSHOTS"):
        time.sleep(1)
        subprocess.run(
            ["import", "-window", "root", "-crop", "440x300+0+0", f"{folder}/{name}.png"], check=True
        )


def press_until(key: str, title: str) -> None:
    """Swing drops the keys that come before it has taken in that it has the focus."""

    def press() -> str:
        xdotool("key", key, "sleep", "0.5")
        return xdotool("search", "--name", f"^{title}$")

    wait_for(f"{key} to lead to {title!r}", press)


def check_window(program: Path, folder: Path, java: list[str]) -> None:
    snapshot, command = folder / "snapshot.json", [*java, str(program), str(folder)]

    def repeat_until(result: str, *keys: str, path: Path = snapshot) -> None:
        def attempt() -> bool:
            xdotool(*keys)
            time.sleep(0.5)
            return path.exists() and result in path.read_text("utf-8")

        wait_for(f"{result!r} in {path}", attempt)

    def type_text(text: str, result: str, path: Path = snapshot) -> None:
        """The text takes the place of whatever is in the field, so it can be typed again."""
        repeat_until(result, "key", "ctrl+a", "type", text, path=path)

    def children(process: "subprocess.Popen[bytes]") -> list[str]:
        return subprocess.run(
            ["pgrep", "-P", str(process.pid)], capture_output=True, encoding="utf-8"
        ).stdout.split()

    with until_killed(command, folder / "output.txt") as window:
        wait_for_page("Reading list")
        press_until("alt+a", "Add a book")
        repeat_until("A book needs a title.", "key", "alt+s")
        photograph("refused")
        press_until("alt+c", "Reading list")
        press_until("alt+a", "Add a book")
        type_text("Dune", '"title":"Dune"')
        press_until("Return", "Reading list")
        press_until("space", "Dune")
        type_text("Spice", '"Spice"', folder / "shelf%2Fmine/note-1.json")

        [child] = children(window)
        os.kill(int(child), signal.SIGKILL)
        wait_for("another child", lambda: children(window) not in ([], [child]))
        press_until("alt+b", "Reading list")
        print("passed  the window outlives its Facet")

        press_until("alt+a", "Add a book")
        type_text("Emma", '"title":"Emma"')
    wait_for("the window to go", lambda: not xdotool("search", "--name", "^Add a book$"))
    with until_killed(command, folder / "output.txt"):
        wait_for_page("Add a book")
        photograph("form")
        press_until("Return", "Reading list")
        wait_for_text(snapshot, '{"id":2,"title":"Emma"')
        photograph("list")
        repeat_until('"screen":{"detail"', "mousemove", *FIRST_OPEN_BUTTON, "click", "1")
        wait_for_text(snapshot, '"value":"Spice"')
        photograph("detail")
    print("passed  the window comes back as it was, with its storage")


if __name__ == "__main__":
    products, work = Path(sys.argv[1]), Path(sys.argv[2])
    for name in ["observer", "window"]:
        (work / name).mkdir()
    check_observer(products / "shelf-observer", work / "observer")
    check_window(products / "shelf", work / "window", sys.argv[3:])
