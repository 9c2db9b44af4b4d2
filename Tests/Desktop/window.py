"""Uses Facet's window as a person does: reads it through AT-SPI, and works it with xdotool."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from accessibility import Widget, program_of, read_tree
from dbus import DBusException
from key_table import XDOTOOL, spelled
from webdriver.waiting import eventually

CONTROLS = [
    *["push button", "check box", "text", "slider", "combo box", "page tab", "menu item", "list", "table"],
    *["tree table", "progress bar", "level bar", "dialog"],
]


def clipboard() -> str:
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


class Window:
    """A run of Facet, and the window that it opened."""

    def __init__(self, process: subprocess.Popen, errors: Path) -> None:
        self.process, self.errors = process, errors
        self.id = eventually(
            lambda: self._unless_ended(xdotool("search", "--onlyvisible", "--class", "facet"))
        )
        self.pid = int(xdotool("getwindowpid", self.id))
        eventually(lambda: xdotool("getwindowfocus") == self.id)
        self.program = eventually(self._find_program)

    def _unless_ended(self, seen):
        assert seen or self.process.poll() is None, self.errors.read_text()
        return seen

    def _find_program(self) -> str | None:
        # The last test's may be leaving the bus.
        with suppress(DBusException):
            return program_of(self.pid)

    @property
    def is_open(self) -> bool:
        return xdotool("getwindowpid", self.id) == str(self.pid)

    def widgets(self) -> list[Widget]:
        """All that it shows, once that has been painted."""

        def look() -> list[Widget] | None:
            try:
                found = read_tree(self.program)
                return found if found and not found[0].has("busy") else None
            except DBusException:
                # A widget went while it was being read.
                assert self.is_open, (self.process.wait(), self.errors.read_text())
                return None

        return eventually(look)

    def find(self, role: str, name: str, *states: str) -> Widget:
        def match(widgets: list[Widget]) -> Widget | None:
            found = (each for each in widgets if (each.role, each.name) == (role, name))
            return next((each for each in found if all(map(each.has, states))), None)

        return match(eventually(lambda: Listing(self.widgets()), match))

    def wait(self, text: str, is_shown: bool = True) -> None:
        eventually(lambda: repr(Listing(self.widgets())), lambda shown: (text in shown) == is_shown)

    def wait_for_text(self, name: str, text: str) -> None:
        field = self.find("text", name)
        eventually(lambda: field.text, lambda held: held == text)

    def check_names(self) -> None:
        controls = [each for each in self.widgets() if each.role in CONTROLS]
        assert controls
        unnamed = [(each.role, each.name) for each in controls if not each.is_named]
        assert not unnamed, unnamed

    def press(self, keys: list[str] | str, is_ahead: bool = False) -> None:
        names = [spelled(key, XDOTOOL) for key in (keys.split() if isinstance(keys, str) else keys)]
        if not is_ahead:
            xdotool("key", "--delay", 0, *names)
            return
        with self.stalled():
            self.press(keys)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 0, "--", text.replace("\n", "\r"))

    def bounds_of(self, widget: Widget) -> tuple[int, int, int, int]:
        """Those of its successor, if it has been replaced."""

        def look() -> tuple[int, int, int, int]:
            bounds = widget.bounds
            return bounds if bounds[2] else self.find(widget.role, widget.name).bounds

        return eventually(look, lambda bounds: bounds[2] > 0)

    def point(self, widget: Widget, at: tuple[int, int] | None = None) -> None:
        x, y, width, height = self.bounds_of(widget)
        left, top = at or (width // 2, height // 2)
        xdotool("mousemove", "--window", self.id, x + left, y + top)

    def click(
        self, widget: Widget, button: int = 1, count: int = 1, at: tuple[int, int] | None = None
    ) -> None:
        self.point(widget, at)
        xdotool("click", "--repeat", count, "--delay", 1, button)

    def close(self) -> None:
        """Asks as the window manager does."""
        subprocess.run(["wmctrl", "-i", "-c", self.id], check=True)

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """Keeps Facet from answering until the window has read all the input of the block."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
            self.widgets()
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Has the window get all the input of the block at once."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    def stop(self) -> int:
        self.process.terminate()
        status = self.process.wait()
        if self.is_open:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        eventually(lambda: not self.is_open)
        return status


class Listing(list):
    def __repr__(self) -> str:
        return "\n".join(
            f"{each.role}: {each.name}"
            for each in self
            if each.is_named and each.description != "Close the window"
        )
