"""Questions and forms that a handler awaits."""

import itertools
import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from . import ui
from .errors import Refusal, explain
from .nodes import Child, Node, focus
from .tasks import Future, call

T = TypeVar("T")

_open: list[Callable[[], Node]] = []
# Each dialog has ids of its own, so that a late press for one cannot answer the next.
_numbers = itertools.count(1)


def view() -> Child:
    return _open[-1]() if _open else None


async def _show(draw: Callable[[], Node], answer: Future[T]) -> T:
    _open.append(draw)
    try:
        return await answer
    finally:
        _open.remove(draw)


async def confirm(question: str, *, button: str = "OK", title: str = "Confirm") -> bool:
    """Asks, and returns whether the user agreed. Cancel has the focus, so no key typed ahead agrees."""
    id, answer = f"question {next(_numbers)}", Future[bool]()
    decline = partial(answer._succeed, False)
    buttons = ui.hstack(
        ui.button(button, id=f"{id}/agree", on_press=partial(answer._succeed, True)),
        ui.button("Cancel", id=f"{id}/cancel", on_press=decline, autofocus=True),
        spacing=2,
    )
    dialog = ui.dialog(ui.vstack(question, buttons, spacing=1), id=id, title=title, on_cancel=decline)
    return await _show(lambda: dialog, answer)


class Field:
    """One thing that a form asks for, which starts as `value`.

    - The answer has the type of `value`, unless `type` says what makes one of the text.
    - `options` makes it a choice.
    - Unless it is `required`, it may be left empty, and a number or a choice is then `None`.
    - `pattern` must match the whole text, and `hint` says in words what that takes.
    - `check` gets the answer, and returns what is wrong with it or `None`.
    """

    def __init__(
        self,
        value: str | float | bool | None = "",
        *,
        type: Callable[[str], object] | None = None,
        label: str | None = None,
        options: Sequence[str] | None = None,
        required: bool = True,
        pattern: str | None = None,
        hint: str | None = None,
        minimum: float | None = None,
        maximum: float | None = None,
        check: Callable[[Any], str | None] | None = None,
        secure: bool = False,
    ) -> None:
        self.value, self.label, self.options, self.required = value, label, options, required
        self.type = type or (str if value is None else value.__class__)
        self.pattern, self.hint, self.check, self.secure = pattern, hint, check, secure
        self.minimum, self.maximum = minimum, maximum

    def read(self, typed: str | bool) -> object:
        """The answer that `typed` stands for. Raises `Refusal` with what is wrong."""
        if isinstance(typed, bool):
            answer: object = typed
        elif typed.strip():
            answer = self._parse(typed)
        elif self.required:
            raise Refusal("Cannot be empty")
        else:
            # What had no value still has none, so that saving a form turns no NULL into a text.
            return typed if self.type is str and self.options is None and self.value is not None else None
        if problem := self.check and self.check(answer):
            raise Refusal(problem)
        return answer

    def _parse(self, text: str) -> object:
        if self.options is not None and text not in self.options:
            raise Refusal("Must be one of its options")
        if self.pattern is not None and not re.fullmatch(self.pattern, text):
            raise Refusal(f"Must be {self.hint}" if self.hint else f"Must match {self.pattern}")
        try:
            answer = self.type(text)
        except (ValueError, ArithmeticError) as error:
            hint = self.hint or {"int": "a whole number", "float": "a number"}.get(self.type.__name__)
            raise Refusal(f"Must be {hint}" if hint else str(error)) from None
        if isinstance(answer, float) and not math.isfinite(answer):
            raise Refusal("Must be a number")
        number: Any = answer
        if self.minimum is not None and number < self.minimum:
            raise Refusal(f"Must be at least {self.minimum}")
        if self.maximum is not None and number > self.maximum:
            raise Refusal(f"Must be at most {self.maximum}")
        return answer


async def ask(
    title: str,
    fields: Mapping[str, Field],
    *,
    save: Callable[[dict[str, Any]], object] | None = None,
    button: str = "Save",
) -> dict[str, Any] | None:
    """Shows a form until it is valid, and returns the answers by name, or `None` if it was cancelled.

    `save` gets them while the form is still open. If it fails, the form says why and keeps what was typed.
    """
    form = _Form(title, fields, save, button)
    return await _show(form.view, form.answer)


class _Form:
    # Options that need more cells than this are in a list that drops down.
    _PICKER_WIDTH = 36

    def __init__(
        self, title: str, fields: Mapping[str, Field], save: Callable[[Any], object] | None, button: str
    ) -> None:
        self.answer = Future[dict[str, Any] | None]()
        self._id = f"form {next(_numbers)}"
        self._title, self._fields, self._save, self._button = title, fields, save, button
        self._typed: dict[str, str | bool] = {
            name: bool(field.value) if field.type is bool else "" if field.value is None else str(field.value)
            for name, field in fields.items()
        }
        self._problems: dict[str, str] = {}
        self._failure: str | None = None
        self._is_saving = False

    def view(self) -> Node:
        labels = {
            name: field.label or name.replace("_", " ").capitalize() for name, field in self._fields.items()
        }
        width = max(map(len, labels.values()), default=0)
        rows = (
            ui.hstack(
                ui.text(label, width=width, line_limit=1, role="label"),
                ui.vstack(self._control(name, label), _alert(self._problems.get(name)), grow=1),
                spacing=2,
                align="start",
                role="field",
            )
            for name, label in labels.items()
        )
        buttons = ui.hstack(
            ui.button(self._button, id=f"{self._id}/save", on_press=self._submit),
            ui.button("Cancel", id=f"{self._id}/cancel", on_press=self._cancel),
            ui.spinner(label="Saving") if self._is_saving else None,
            spacing=2,
        )
        body = ui.vstack(ui.vstack(rows), _alert(self._failure), buttons, spacing=1, width=54)
        return ui.dialog(body, id=self._id, title=self._title, on_cancel=self._cancel)

    def _control(self, name: str, label: str) -> Node:
        field, typed, change = self._fields[name], self._typed[name], partial(self._change, name)
        common: ui.Common = {"id": f"{self._id}/field/{name}", "invalid": name in self._problems}

        def submit(_: object) -> object:
            return self._submit()

        # Enter saves the form, as it does in a text field.
        enter: ui.Common = {"keys": [{"key": "enter"}], "on_key_press": submit, **common}
        if isinstance(typed, bool):
            return ui.toggle(is_on=typed, on_change=change, **enter)
        if field.options is None:
            common["label"] = label
            return ui.text_field(
                typed,
                placeholder=field.hint,
                secure=field.secure,
                on_change=change,
                on_submit=submit,
                **common,
            )
        options = list(field.options) if field.required else ["", *field.options]
        titles = [option or "(none)" for option in options]
        selection = options.index(typed) if typed in options else None

        def select(index: int) -> None:
            if not 0 <= index < len(options):
                raise Refusal(f"{label} has no option {index}")
            change(options[index])

        if sum(len(title) + 4 for title in titles) <= self._PICKER_WIDTH:
            return ui.picker(titles, selection=selection, on_select=select, **enter)
        return ui.drop_down_picker(
            titles, selection=selection, placeholder="Choose", on_select=select, **common
        )

    def _change(self, name: str, typed: str | bool) -> None:
        if not self._is_saving:
            self._typed[name] = typed
            self._problems.pop(name, None)

    def _cancel(self) -> None:
        # It would be a lie: the save goes on.
        if not self._is_saving:
            self.answer._succeed(None)

    async def _submit(self) -> None:
        if self._is_saving:
            return
        answers, self._problems, self._failure = {}, {}, None
        for name, field in self._fields.items():
            try:
                answers[name] = field.read(self._typed[name])
            except Refusal as problem:
                self._problems[name] = str(problem)
        if self._problems:
            return focus(f"{self._id}/field/{next(iter(self._problems))}")
        self._is_saving = True
        try:
            if self._save is not None:
                await call(self._save, answers)
            self.answer._succeed(answers)
        except Exception as error:
            self._failure = explain(error)
        finally:
            self._is_saving = False


def _alert(text: str | None) -> Child:
    return None if text is None else ui.text(text, color="error", role="alert")
