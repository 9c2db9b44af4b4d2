"""A description of elements, which are looked for anew at each use."""

from pathlib import Path
from typing import Any

from .waiting import eventually

LOCATE = (Path(__file__).parent / "locate.js").read_text()


class Scope:
    """A page or a locator, in which elements are looked for."""

    page: Any
    steps: list[dict[str, Any]]

    def _then(self, kind: str, **details: Any) -> "Locator":
        return Locator(self.page, [*self.steps, {"kind": kind, **details}])

    def locator(self, selector: str) -> "Locator":
        return self._then("css", selector=selector)

    def get_by_role(self, role: str, **details: Any) -> "Locator":
        return self._then("role", role=role, **details)

    def get_by_text(self, text: str, exact: bool = False) -> "Locator":
        return self._then("text", text=text, exact=exact)

    def get_by_label(self, text: str, exact: bool = False) -> "Locator":
        return self._then("label", text=text, exact=exact)


class Locator(Scope):
    def __init__(self, page: Any, steps: list[dict[str, Any]]) -> None:
        self.page, self.steps = page, steps

    def filter(self, **details: Any) -> "Locator":
        return self._then("filter", **details)

    def or_(self, other: "Locator") -> "Locator":
        return self._then("or", steps=other.steps)

    def nth(self, index: int) -> "Locator":
        return self._then("nth", index=index)

    @property
    def first(self) -> "Locator":
        return self.nth(0)

    @property
    def last(self) -> "Locator":
        return self.nth(-1)

    def all(self) -> list["Locator"]:
        return [self.nth(index) for index in range(self.count())]

    def count(self) -> int:
        return self.evaluate_all("all => all.length")

    def evaluate_all(self, function: str, arg: Any = None) -> Any:
        """If the page reloads itself meanwhile, it looks again in the new one."""
        # In a list, as Firefox may answer null for a script whose page has gone.
        script = f"{LOCATE} return Promise.all([({function})(locate(arguments[0]), arguments[1])])"
        return eventually(lambda: self.page.run_across_loads(script, self.steps, arg))[0]

    def read(self, function: str, arg: Any = None) -> list[Any]:
        """What a function makes of the element, or nothing while there is none. Several are a mistake."""
        each = (
            f"(all, arg) => all.length > 1 ? all.length : Promise.all(all.map(one => ({function})(one, arg)))"
        )
        results = self.evaluate_all(each, arg)
        assert isinstance(results, list), f"{results} elements match {self.steps}"
        return results

    def evaluate(self, function: str, arg: Any = None) -> Any:
        return eventually(lambda: self.read(function, arg))[0]

    def get_attribute(self, name: str) -> str | None:
        return self.evaluate("(one, name) => one.getAttribute(name)", name)

    def input_value(self) -> str:
        return self.evaluate("one => one.value")

    def bounding_box(self) -> dict[str, float]:
        return self.evaluate("one => one.getBoundingClientRect().toJSON()")

    def dispatch_event(self, kind: str, details: dict[str, Any]) -> None:
        event = "new KeyboardEvent(kind, { bubbles: true, cancelable: true, ...details })"
        self.evaluate(f"(one, [kind, details]) => one.dispatchEvent({event})", [kind, details])

    def focus(self) -> None:
        self.evaluate("one => one.focus()")

    def press(self, key: str) -> None:
        self.focus()
        self.page.keyboard.press(key)

    def press_sequentially(self, text: str) -> None:
        self.focus()
        self.page.keyboard.type(text)

    def fill(self, text: str) -> None:
        self.focus()
        edit = "document.execCommand(text ? 'insertText' : 'delete', false, text)"
        self.evaluate(f"(one, text) => {{ one.select(); {edit}; }}", text)

    def select_option(self, label: str) -> None:
        option = self.locator("option").filter(has_text=label).evaluate("one => one")
        [reference] = option.values()
        self.page.call(f"/element/{reference}/click", {})

    def hover(self, position: dict[str, float] | None = None) -> None:
        self.page.mouse.move(**self._point(position))

    def click(self, position: dict[str, float] | None = None) -> None:
        self.page.mouse.click(**self._point(position))

    def drag_to(self, target: "Locator") -> None:
        self.page.mouse.drag(self._point(), target._point())

    def _point(self, position: dict[str, float] | None = None) -> dict[str, int]:
        return eventually(lambda: self.read("pointOn", position), any)[0]
