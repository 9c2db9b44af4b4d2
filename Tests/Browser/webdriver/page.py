"""One window of a browser, with its keyboard and mouse."""

import re
from typing import Any

from .locator import Scope
from .session import Session
from .waiting import eventually

# The standard numbers its keys in Unicode's private area.
KEY_CODES = {"Backspace": 0x03, "Tab": 0x04, "Enter": 0x06, "Shift": 0x08, "Control": 0x09, "Alt": 0x0A}
KEY_CODES |= {"Escape": 0x0C, "Space": 0x0D, "PageUp": 0x0E, "PageDown": 0x0F, "End": 0x10, "Home": 0x11}
KEY_CODES |= {"ArrowLeft": 0x12, "ArrowUp": 0x13, "ArrowRight": 0x14, "ArrowDown": 0x15, "Delete": 0x17}
KEY_CODES |= {f"F{number}": 0x30 + number for number in range(1, 13)}

WATCH_ERRORS = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
"""


class Keyboard:
    def __init__(self, page: "Page") -> None:
        self.page = page

    def press(self, chord: str) -> None:
        self._send([re.split(r"\+(?=.)", chord)])

    def type(self, text: str) -> None:
        self._send([["Enter" if letter == "\n" else letter] for letter in text])

    def _send(self, chords: list[list[str]]) -> None:
        steps = []
        for chord in chords:
            keys = [key if len(key) == 1 else chr(0xE000 + KEY_CODES[key]) for key in chord]
            steps += [{"type": "keyDown", "value": key} for key in keys]
            steps += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.page.call("/actions", {"actions": [{"type": "key", "id": "keyboard", "actions": steps}]})


class Mouse:
    DOWN = {"type": "pointerDown", "button": 0}
    UP = {"type": "pointerUp", "button": 0}

    def __init__(self, page: "Page") -> None:
        self.page = page

    def move(self, x: int, y: int) -> None:
        self._send({"x": x, "y": y})

    def click(self, x: int, y: int) -> None:
        self._send({"x": x, "y": y}, self.DOWN, self.UP)

    def drag(self, start: dict[str, int], end: dict[str, int]) -> None:
        self._send(start, self.DOWN, end, self.UP)

    def _send(self, *steps: dict[str, Any]) -> None:
        actions = [{"type": "pointerMove", "duration": 0, **step} for step in steps]
        self.page.call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})
        # Otherwise the next click would be the second of a double one.
        self.page.call("/actions", method="DELETE")


class Page(Scope):
    def __init__(self, session: Session, viewport: dict[str, int] | None = None) -> None:
        self.session, self.window = session, session.take_window()
        self.page, self.steps = self, []
        self.keyboard, self.mouse = Keyboard(self), Mouse(self)
        self.scripts = [WATCH_ERRORS]
        self.set_viewport_size(viewport or {"width": 1280, "height": 720})

    def call(self, path: str, body: Any = None, method: str | None = None) -> Any:
        self.session.switch_to(self.window)
        return self.session.call(path, body, method)

    def run(self, script: str, *arguments: Any) -> Any:
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def evaluate(self, expression: str, arg: Any = None) -> Any:
        return self.run(
            f"const it = ({expression}); return typeof it === 'function' ? it(arguments[0]) : it", arg
        )

    def wait_for_function(self, function: str, arg: Any = None) -> None:
        eventually(lambda: self.evaluate(function, arg))

    def add_init_script(self, script: str) -> None:
        """The standard can run a script only after the page's own."""
        self.scripts.append(script)

    def set_viewport_size(self, size: dict[str, int]) -> None:
        def inner() -> dict[str, int]:
            return self.evaluate("{ width: innerWidth, height: innerHeight }")

        if (old := inner()) != size:
            outer = self.call("/window/rect")
            self.call("/window/rect", {side: outer[side] + size[side] - old[side] for side in size})
            eventually(inner, lambda seen: seen == size)

    @property
    def url(self) -> str:
        return self.evaluate("location.href")

    def title(self) -> str:
        return self.call("/title")

    def goto(self, address: str) -> None:
        self._navigate("/url", {"url": address})

    def reload(self) -> None:
        self._navigate("/refresh", {})

    def go_back(self) -> None:
        self.run("history.back()")

    def go_forward(self) -> None:
        self.run("history.forward()")

    def close(self) -> list[str]:
        """Returns the errors that the page did not catch."""
        errors = self.evaluate("window.errors ?? []")
        self.goto("about:blank")
        self.session.idle_windows.append(self.window)
        return errors

    def run_across_loads(self, script: str, *arguments: Any) -> Any:
        """Returns None if the page goes meanwhile."""
        try:
            return self.run(script, *arguments)
        except AssertionError as error:
            if "unload" not in str(error):
                raise
            return None

    def _navigate(self, path: str, body: dict[str, str]) -> None:
        """WebKit's driver may answer before the new page has loaded."""
        self.run("document.isOld = true")
        self.call(path, body)
        has_loaded = 'return !document.isOld && document.readyState === "complete"'
        eventually(lambda: self.run_across_loads(has_loaded))
        self.run("".join(self.scripts))
