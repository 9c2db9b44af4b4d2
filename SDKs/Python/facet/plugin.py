"""The class that a plugin extends, and the loop that runs it."""

import contextlib
import copy
import os
import sys
import typing
from collections.abc import Callable, Mapping
from typing import Any

from . import connection, dialogs, requests, state, tasks, ui
from .connection import Message
from .errors import Cancelled, explain
from .nodes import Child, Drawing, Fixed
from .table import Table
from .tasks import Task

_SET_ASIDE = "_set_aside"


class Plugin(Fixed):
    """A feature. Extend it, and call `run`.

    - Each class attribute with an annotation and a default is state, unless its name starts with `_`.
    - The manifest's action `add` calls the method `action_add` with its arguments. It may return a reply.
    - Any handler may be `async`. The view is drawn again whenever one has done something.
    """

    settings: Mapping[str, Any]

    def on_start(self) -> object:
        """Called once, when the settings and any saved state are there."""
        return None

    def view(self) -> Child:
        """What to show. It changes nothing."""
        return None

    def bind(self, name: str) -> Callable[[Any], None]:
        """A handler that sets an attribute, as in `on_change=self.bind("title")`."""
        getattr(self, name)
        return _Setter(self, name)

    def run(self) -> None:
        """Answers Facet until it has finished with the plugin."""
        if os.isatty(0):
            sys.exit("This is a plugin for Facet. Name it in a config, and run `facet`.")
        _Loop(self).run()


class _Setter(Fixed):
    def __init__(self, plugin: Plugin, name: str) -> None:
        self._plugin, self.__name__ = plugin, name

    def __call__(self, value: object) -> None:
        setattr(self._plugin, self.__name__, value)


class _Loop:
    # The seconds for which an answer waits for the threads that its call has started.
    _PATIENCE = 0.1

    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin
        self._hints = _state_hints(type(plugin))
        self._saved: dict[str, Any] = {}
        self._tables: dict[str, Table] = {}
        self._drawing = Drawing(None)
        self._sent: dict[str, str] = {}
        self._view_error: tuple[str, str] | None = None
        self._unfinished: list[tuple[int, Task[Any]]] = []
        self._is_simulated = False

    def run(self) -> None:
        connection.listen(tasks.inbox.put)
        while (call := tasks.inbox.get()) is not None:
            if call:
                self._answer(call)
            elif not self._is_simulated and tasks.has_news():
                self._settle()

    def _answer(self, call: Message) -> None:
        method, params = call["method"], call["params"]
        self._is_simulated = params.get("simulated", self._is_simulated)
        if self._is_simulated:
            requests.set_virtual_time(params["time"])
        if method == "initialize":
            self._start(params)
        task = Task(self._handle(method, params), is_heeded=True)
        self._settle()
        if task.is_done:
            outcome = _outcome(task)
            result = outcome if "error" in outcome else {"result": outcome}
        elif method == "send":
            self._unfinished.append((call["id"], task))
            result = {"result": {"later": True}}
        else:
            task.stop_heeding()
            result = {"result": {}}
        connection.write(id=call["id"], **result)

    def _start(self, params: Message) -> None:
        """An exception here ends the program, which has nothing to show."""
        self._plugin.settings = params["settings"]
        self._saved = params["state"] if isinstance(params.get("state"), dict) else {}
        for name, hint in self._hints.items():
            setattr(self._plugin, name, copy.deepcopy(getattr(self._plugin, name)))
            if name in self._saved:
                self._restore(name, hint)
        self._adopt_tables()
        if isinstance(started := self._plugin.on_start(), typing.Coroutine):
            tasks.spawn(started)

    def _restore(self, name: str, hint: Any) -> None:
        """A value that does not fit is set aside, and is taken again once its type is back."""
        value, earlier = self._saved[name], self._saved.get(_SET_ASIDE, {}).get(name, [])
        try:
            return setattr(self._plugin, name, state.decode(value, hint))
        except (TypeError, ValueError) as error:
            connection.tell("warn", message=f"the saved {name!r} is set aside: {error}")
        for index in reversed(range(len(earlier))):
            with contextlib.suppress(TypeError, ValueError):
                setattr(self._plugin, name, state.decode(earlier[index], hint))
                del earlier[index]
                break
        self._saved.setdefault(_SET_ASIDE, {})[name] = [*earlier, value]

    async def _handle(self, method: str, params: Message) -> Any:
        if method == "send":
            name = "action_" + params["action"].replace("-", "_")
            if not hasattr(self._plugin, name):
                raise NotImplementedError(f"{type(self._plugin).__name__} has no method {name}")
            args = {key.replace("-", "_"): value for key, value in params["args"].items()}
            return state.encode(await tasks.call(getattr(self._plugin, name), **args))
        if method == "event":
            await self._drawing.dispatch(params)
        elif method == "deliver":
            requests.deliver(params)
        return None

    def _settle(self) -> None:
        if self._is_simulated:
            tasks.settle_in_order(before_waiting=self._ask_for_time)
        else:
            tasks.settle(self._PATIENCE)
        self._render()
        for id, task in self._unfinished:
            if task.is_done:
                connection.tell("finish", call=id, **_outcome(task))
        self._unfinished = [(id, task) for id, task in self._unfinished if not task.is_done]

    def _ask_for_time(self) -> None:
        self._render()
        connection.tell("working")

    def _render(self) -> None:
        self._adopt_tables()
        parts: dict[str, object] = {}
        try:
            self._drawing = Drawing([self._plugin.view(), dialogs.view()])
            self._note_change(parts, "view", self._drawing.tree)
            self._note_change(parts, "state", self._state())
            self._view_error = None
        except Exception as error:
            # A view that stays broken is reported once, and not at every key.
            if self._view_error is None or self._view_error[0] != repr(error):
                self._view_error = repr(error), explain(error)
            self._drawing = Drawing(ui.text(self._view_error[1], color="error", role="alert"))
            self._sent.pop("view", None)
            parts["view"] = self._drawing.tree
            # What the handlers did still counts, unless the state is what is wrong.
            with contextlib.suppress(Exception):
                self._note_change(parts, "state", self._state())
        connection.tell("render", **parts)

    def _note_change(self, parts: dict[str, object], name: str, value: object) -> None:
        if (text := connection.as_json(value)) != self._sent.get(name):
            parts[name], self._sent[name] = value, text

    def _state(self) -> dict[str, object]:
        members = {name: table.save() for name, table in self._tables.items()}
        for name in self._hints:
            try:
                members[name] = state.encode(getattr(self._plugin, name))
            except TypeError as error:
                raise TypeError(f"{name}: {error}; start its name with '_' to leave it out") from None
        # What the class no longer has stays saved, so that a slip in a name loses nothing.
        return self._saved | members

    def _adopt_tables(self) -> None:
        owners = (*reversed(type(self._plugin).__mro__), self._plugin)
        for name, value in {name: value for owner in owners for name, value in vars(owner).items()}.items():
            if isinstance(value, Table) and value not in self._tables.values():
                value.id, self._tables[name] = name, value
                if isinstance(saved := self._saved.pop(name, None), dict):
                    value.restore(saved)


def _state_hints(kind: type[Plugin]) -> dict[str, Any]:
    """The types of its state. Other annotations are not evaluated: they may name what is not imported."""
    hints: dict[str, Any] = {}
    for owner in reversed(kind.__mro__):
        written = {
            name: hint
            for name, hint in getattr(owner, "__annotations__", {}).items()
            if not name.startswith("_") and hasattr(kind, name) and not isinstance(getattr(kind, name), Table)
        }
        hints |= typing.get_type_hints(
            type("State", (), {"__annotations__": written, "__module__": owner.__module__})
        )
    return {name: hint for name, hint in hints.items() if typing.get_origin(hint) is not typing.ClassVar}


def _outcome(task: Task[Any]) -> Message:
    try:
        reply = task.result()
    except Cancelled:
        return {}
    except Exception as error:
        return {"error": {"code": -32000, "message": explain(error), "data": {"code": "refused"}}}
    return {} if reply is None else {"reply": reply}
