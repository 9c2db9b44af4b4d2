"""Reads a program's tree from AT-SPI's bus. libatspi would make several calls for each widget."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

import dbus
import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ROOT = "/org/a11y/atspi/accessible/root"


@cache
def bus() -> dbus.bus.BusConnection:
    address = dbus.SessionBus().call_blocking(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", []
    )
    return dbus.bus.BusConnection(address)


def call(program: str, path: str, method: str, signature: str = "", *arguments: object) -> Any:
    interface, _, name = method.rpartition(".")
    interface = interface if "." in interface else f"org.a11y.atspi.{interface}"
    return bus().call_blocking(program, path, interface, name, signature, arguments, timeout=120)


def program_of(pid: int) -> str | None:
    """Its name on the bus, once it has one."""
    for name, _ in call("org.a11y.atspi.Registry", ROOT, "Accessible.GetChildren"):
        method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
        if call("org.freedesktop.DBus", "/org/freedesktop/DBus", method, "s", name) == pid:
            return name
    return None


class Widget:
    """As it was when the tree was read. Its text, value and bounds are asked for afresh."""

    def __init__(self, item: tuple) -> None:
        (self.program, self.path), _, (_, self.parent), self.index, self.child_count, _, *rest = item
        self.name, self.role, self.description = (
            str(rest[0]),
            Atspi.role_get_name(Atspi.Role(rest[1])),
            rest[2],
        )
        self.states = rest[3][0] | rest[3][1] << 32

    @property
    def is_named(self) -> bool:
        """GTK names a widget for its class if nobody has named it."""
        return bool(self.name) and not self.name.startswith(("Gtk", "Adw"))

    def has(self, state: str) -> bool:
        return bool(self.states >> getattr(Atspi.StateType, state.upper()) & 1)

    @property
    def text(self) -> str:
        return self.call("Text.GetText", "ii", 0, self.read("Text", "CharacterCount"))

    @property
    def value(self) -> float:
        return self.read("Value", "CurrentValue")

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Empty once it has gone."""
        try:
            return tuple(map(int, self.call("Component.GetExtents", "u", int(Atspi.CoordType.WINDOW))))
        except dbus.DBusException:
            return 0, 0, 0, 0

    def activate(self) -> None:
        assert self.call("Action.DoAction", "i", 0)

    def call(self, method: str, *arguments: Any) -> Any:
        return call(self.program, self.path, method, *arguments)

    def read(self, interface: str, name: str) -> Any:
        return self.call("org.freedesktop.DBus.Properties.Get", "ss", f"org.a11y.atspi.{interface}", name)


def read_tree(program: str) -> list[Widget]:
    """At one moment, and in order. GTK lists a widget only once its parent has been asked for it."""
    asked = set()
    while True:
        children = defaultdict(list)
        for widget in map(Widget, call(program, "/org/a11y/atspi/cache", "Cache.GetItems")):
            if widget.index >= 0 or widget.parent == ROOT:
                children[widget.parent].append(widget)
        widgets = list(descendants(ROOT, children))
        unknown = [each.path for each in widgets if each.child_count > len(children[each.path])]
        unknown = set(unknown if widgets else [ROOT]) - asked
        if not unknown:
            return widgets
        asked |= unknown
        for path in unknown:
            call(program, path, "Accessible.GetChildren")


def descendants(path: str, children: dict[str, list[Widget]]) -> Iterator[Widget]:
    for child in sorted(children[path], key=lambda child: child.index):
        yield child
        # GTK keeps some rows ready that hold nothing yet.
        if child.is_named or child.role not in ["list item", "table row"] or child.index == 0:
            yield from descendants(child.path, children)
