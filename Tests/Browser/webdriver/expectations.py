"""What a test expects of a locator. Each waits until it is so."""

import re
from collections.abc import Callable
from typing import Any

from .locator import Locator
from .waiting import eventually

Text = str | re.Pattern[str]


def is_same(seen: str | None, wanted: Text) -> bool:
    return seen == wanted if isinstance(wanted, str) else bool(wanted.search(seen or ""))


class Expectation:
    def __init__(self, locator: Locator) -> None:
        self.locator = locator

    def _one(self, function: str, is_right: Callable[[Any], Any] = bool, arg: Any = None) -> None:
        self._wait(lambda: self.locator.read(function, arg), lambda seen: seen and is_right(seen[0]))

    def _wait(self, look: Callable[[], Any], is_right: Callable[[Any], Any]) -> None:
        try:
            eventually(look, is_right)
        except AssertionError as error:
            error.add_note(f"of {self.locator.steps}")
            raise

    def to_have_count(self, count: int) -> None:
        self._wait(self.locator.count, lambda seen: seen == count)

    def to_be_attached(self) -> None:
        self.to_have_count(1)

    def to_be_hidden(self) -> None:
        self._wait(lambda: self.locator.read("isVisible"), lambda seen: not any(seen))

    def to_be_visible(self) -> None:
        self._one("isVisible")

    def to_be_in_viewport(self, ratio: float = 0) -> None:
        self._one("shareInViewport", lambda share: share > 0 and share >= ratio)

    def to_be_focused(self) -> None:
        self._one("one => one === document.activeElement")

    def to_be_disabled(self) -> None:
        self._one("one => one.disabled")

    def to_be_checked(self) -> None:
        self._one("one => one.checked")

    def not_to_be_checked(self) -> None:
        self._one("one => one.checked === false")

    def to_be_empty(self) -> None:
        self.to_have_text("")

    def to_have_text(self, wanted: str | list[str]) -> None:
        texts = [wanted] if isinstance(wanted, str) else wanted
        self._wait(
            lambda: self.locator.evaluate_all("all => all.map(one => tidy(one.textContent))"),
            lambda seen: seen == [" ".join(text.split()) for text in texts],
        )

    def to_contain_text(self, wanted: str) -> None:
        self._one("one => tidy(one.textContent)", lambda seen: wanted in seen)

    def not_to_contain_text(self, unwanted: str) -> None:
        self._one("one => tidy(one.textContent)", lambda seen: unwanted not in seen)

    def to_have_value(self, wanted: Text) -> None:
        self._one("one => one.value", lambda seen: is_same(seen, wanted))

    def not_to_have_value(self, unwanted: Text) -> None:
        self._one("one => one.value", lambda seen: not is_same(seen, unwanted))

    def to_have_accessible_name(self, wanted: Text) -> None:
        self._one("nameOf", lambda seen: is_same(seen, wanted))

    def to_have_attribute(self, name: str, wanted: Text) -> None:
        self._one("(one, name) => one.getAttribute(name)", lambda seen: is_same(seen, wanted), name)

    def to_have_css(self, name: str, wanted: Text) -> None:
        style = "(one, name) => getComputedStyle(one).getPropertyValue(name)"
        self._one(style, lambda seen: is_same(seen, wanted), name)
