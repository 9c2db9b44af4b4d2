"""The tree that a view returns, and how the events for it find their handlers."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MethodType
from typing import Any, Protocol, Union

from .errors import Refusal, suggestion
from .tasks import call

Handler = Callable[..., object]


class Viewable(Protocol):
    """A part of a view with state of its own, such as a `Table`."""

    def view(self) -> "Child": ...


Child = Union["Node", Viewable, str, None, Iterable["Child"]]

# These come of drawing or of looking, rather than of something that a person meant to do.
_PASSIVE = {"window", "focus", "hover", "sizeChange"}
_VALUELESS = {"press", "cancel", "undo", "redo"}
_wanted_focus: str | None = None


def focus(id: str) -> None:
    """Moves the focus to the node with this id, as soon as the view has one."""
    global _wanted_focus
    _wanted_focus = id


class Node:
    """One thing on the screen. `ui` has a function for each built-in kind, so make only custom kinds here.

    An option `on_key_press` handles the event `keyPress`, and `min_width` is the prop `minWidth`.
    A child may be a text, `None` for nothing, an iterable of children, or anything with a `view` method.
    """

    __slots__ = ("children", "handlers", "id", "kind", "props")

    def __init__(self, kind: str, /, *children: Child, id: str | None = None, **options: object) -> None:
        self.kind = kind
        self.id = id
        self.children = list(_flatten(children))
        self.props: dict[str, object] = {}
        self.handlers: dict[str, Handler] = {}
        for name, value in options.items():
            if value is None:
                continue
            if not name.startswith("on_"):
                self.props[_camel_case(name)] = value
            elif callable(value):
                self.handlers[_camel_case(name[3:])] = value
            else:
                raise TypeError(f"{name} takes a function, not {value!r}")

    def __repr__(self) -> str:
        return f"Node({self.kind!r}, {len(self.children)} children, id={self.id!r}, {self.props})"


def check_options(
    builder: str, given: Iterable[str], own: Iterable[str], common: Mapping[str, object]
) -> None:
    for name in given:
        if name not in common:
            raise TypeError(f"ui.{builder} takes no {name!r}{suggestion(name, [*own, *common])}")


def _flatten(child: Child) -> Iterator[Node]:
    if isinstance(child, Node):
        yield child
    elif isinstance(child, str):
        yield Node("text", text=child)
    elif hasattr(child, "view"):
        yield from _flatten(child.view())  # type: ignore[union-attr]
    elif isinstance(child, Iterable):
        for item in child:
            yield from _flatten(item)
    elif child is not None:
        raise TypeError(f"{child!r} cannot be shown; make it a text or a node")


@functools.cache
def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)


class RowHandler:
    """A handler that also gets the id of the row that was drawn, if the event has one."""

    def __init__(self, handle: Callable[[int, str | None], object]) -> None:
        self._handle = handle

    def __call__(self, index: int, row: str | None = None) -> object:
        return self._handle(index, row)


class Drawing:
    """A view as Facet gets it, and the nodes in it that take events."""

    def __init__(self, view: Child) -> None:
        self._targets: dict[str, tuple[Node, bool]] = {}
        root = Node("stack", view)
        self.tree = self._encode(root, scope="", is_disabled=False)

    async def dispatch(self, event: Mapping[str, Any]) -> None:
        global _wanted_focus
        kind, target, value = event["type"], event["target"], event.get("value")
        if kind == "focus" and target == _wanted_focus:
            _wanted_focus = None
        node, is_disabled = self._targets.get(target, (None, False))
        if node is None or kind not in node.handlers or is_disabled and kind not in ("window", "sizeChange"):
            if kind in _PASSIVE or node is not None and not is_disabled:
                return
            raise Refusal(f"nothing was done, as that {'is disabled' if node else 'has gone'}")
        handler = node.handlers[kind]
        if isinstance(handler, RowHandler):
            await call(handler, value, event.get("row"))
        elif kind in _VALUELESS:
            await call(handler)
        elif kind == "submit" and node.kind == "textField":
            if value is not None and "change" in node.handlers:
                await call(node.handlers["change"], value)
            await call(handler, node.props.get("text", "") if value is None else value)
        else:
            await call(handler, _index_of_row(node, event["row"]) if event.get("row") else value)

    def _encode(self, node: Node, scope: str, is_disabled: bool) -> dict[str, object]:
        encoded: dict[str, object] = {"kind": node.kind}
        id = node.id if node.id is not None or not node.handlers else self._make_id(node, scope)
        props, events = dict(node.props), list(node.handlers)
        is_disabled = is_disabled or props.get("disabled") is True
        if id is not None:
            if not isinstance(id, str) or id.startswith("/"):
                raise ValueError(f"an id is a text that does not start with '/', unlike {id!r}")
            if id in self._targets:
                raise ValueError(f"two nodes have the id {id!r}")
            self._targets[id] = node, is_disabled
            encoded["id"] = id
            if id == _wanted_focus:
                props["autofocus"] = True
                events = list({*events, "focus"})
        if events:
            props["events"] = sorted(events)
        if props:
            encoded["props"] = props
        scope = scope if node.id is None else f"{node.id}/"
        encoded["children"] = [self._encode(child, scope, is_disabled) for child in node.children]
        return encoded

    def _make_id(self, node: Node, scope: str) -> str:
        """An id from what the node does. Never from its place, where another may be when an event comes."""
        methods = [handler.__name__ for handler in node.handlers.values() if _is_fixed(handler)]
        if len(methods) == len(node.handlers):
            id = f"{scope}{node.kind}:{methods[0]}"
            while id in self._targets:
                id += "'"
            return id
        name = next((node.props[key] for key in ("label", "placeholder", "title") if key in node.props), "")
        if (id := f"{scope}{node.kind}:{name}") in self._targets:
            raise ValueError(
                f"two {node.kind} nodes{f' {name!r}' if name else ''} cannot be told apart; "
                "give each, or the row that it is in, an id that lasts"
            )
        return id


class Fixed:
    """Marks objects that outlive a view, so that the name of a method says enough about a handler."""


def _is_fixed(handler: Handler) -> bool:
    return isinstance(handler.__self__ if isinstance(handler, MethodType) else handler, Fixed)


def _index_of_row(node: Node, id: str) -> int:
    """The rows may have changed since the event left."""
    start = node.props.get("start")
    for index, row in enumerate(node.children, start if isinstance(start, int) else 0):
        if row.id == id:
            return index
    raise Refusal("nothing was done, as that row has gone")
