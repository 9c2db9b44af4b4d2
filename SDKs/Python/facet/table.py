"""A table of any length, of which only the rows in view are drawn, and whose cursor follows its row."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import ui
from .errors import Refusal
from .nodes import Fixed, Node, RowHandler, focus
from .tasks import Task, running_task, spawn, thread

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Column(NamedTuple):
    """`field` is a key or an attribute of each row. `format` makes a text or a node of its value."""

    field: str
    title: str | None = None
    width: int | None = None
    grow: int | None = None
    align: Literal["start", "center", "end"] | None = None
    format: Callable[[Any], str | Node] | None = None


class Pages:
    """Rows that are too many to hold. `fetch(start, count)` gives those in view, and must be quick."""

    _MARGIN = 100

    def __init__(self, count: int, fetch: Callable[[int, int], Iterable[Any]]) -> None:
        self._count, self._fetch = count, fetch
        self._asked = range(0)
        self._rows: list[Any] = []

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, window: slice) -> list[Any]:
        wanted = range(self._count)[window]
        # A window comes of one fetch, as two could overlap if the rows moved between them.
        if wanted and (wanted[0] not in self._asked or wanted[-1] not in self._asked):
            asked = range(self._count)[max(0, wanted.start - self._MARGIN) : wanted.stop + self._MARGIN]
            self._rows, self._asked = list(self._fetch(asked.start, len(asked))), asked
        return self._rows[wanted.start - self._asked.start :][: len(wanted)]


Rows = Iterable[Any] | Pages


class Table(Fixed):
    """Shows mappings, `sqlite3.Row`s, objects, or tuples with a value for each column.

    `key` names the fields that tell one row from all others. As an attribute of a plugin, a table is in its
    state, and that attribute's name is its id.
    """

    def __init__(self, columns: Sequence[str | Column], *, key: str | Sequence[str], rows: Rows = ()) -> None:
        self.id = "table"
        self._columns = [Column(column) if isinstance(column, str) else column for column in columns]
        self._key_fields = [key] if isinstance(key, str) else list(key)
        self._given: tuple[Any, ...] | Pages = ()
        self._rows: tuple[Any, ...] | Pages = ()
        self._order: tuple[int, bool] | None = None
        self._window = range(50)
        # The cursor's row, where that is, and whether a person put it there.
        self._row: Any = None
        self._index = 0
        self._is_chosen = False
        # Whether the cursor is on its row only because the last has gone.
        self._is_displaced = False
        # The key of the row that was chosen before a restart or a reset, until there are rows.
        self._sought_key: str | None = None
        # The task that last asked for the cursor's row, and that row's key.
        self._taken: tuple[Task[Any] | None, str] | None = None
        self._source: tuple[Callable[..., Any], tuple[object, ...]] | None = None
        self._loading: Task[None] | None = None
        self._is_outdated = False
        self._has_failed = False
        self.rows = rows

    @property
    def rows(self) -> Any:
        """The rows, in the order shown. Set it to newer ones, and the cursor stays on its row."""
        return self._rows

    @rows.setter
    def rows(self, rows: Rows) -> None:
        self._show(rows, by=running_task())

    def reset(self, rows: Rows) -> None:
        """Shows other rows, as of a new search. The cursor goes to the first, or stays on a chosen one."""
        self._is_outdated = True
        self._show(rows, by=None)

    def load(self, source: Callable[..., Rows | Awaitable[Rows]], *args: object) -> None:
        """Resets it to `source(*args)`, which runs on a thread unless it is async. A later call wins."""
        self._is_outdated = self._is_outdated or self._source != (source, args)
        self._source = source, args
        self.reload()

    def reload(self) -> None:
        """Asks the source of the last `load` again."""
        if self._source is None:
            raise RuntimeError("this table has not been loaded")
        if self._loading is not None:
            self._loading.cancel()
        self._loading = spawn(self._load(*self._source, by=running_task()))

    @property
    def current(self) -> Any:
        """The row to act on. If the cursor is not surely where the user thinks, this raises `Refusal`."""
        if self._is_outdated:
            raise Refusal("nothing was done, as the rows are still loading")
        if self._row is None:
            raise Refusal("there is no row")
        if self._is_displaced:
            self._is_displaced = False
            cells = " ".join(str(self._value(self._row, column.field)) for column in self._columns[:2])
            raise Refusal(f"nothing was done, as that row has gone; the cursor is now on {cells}")
        self._taken = running_task(), self._key(self._row)
        return self._row

    def focus(self, *_: object) -> None:
        """Takes the focus. It ignores any arguments, so that it can be any event's handler."""
        focus(self.id)

    def view(self, *, on_submit: Callable[[], object] | None = None, **common: Unpack[ui.Common]) -> Node:
        """The table, above a line that counts its rows. `on_submit` is for Enter or a double click."""
        start = max(0, min(self._window.start, len(self._rows) - len(self._window)))
        rows = self._rows[start : start + len(self._window)]
        if isinstance(self._rows, Pages) and self._index - start in range(len(rows)):
            self._follow(is_expected=False)

        def submit(index: int, row: str | None) -> object:
            self._select(index, row)
            return on_submit and on_submit()

        options: ui.Common = {"id": self.id, "dim": self._is_outdated or None, **common}
        table = ui.table(
            (ui.row(self._cells(row), id=f"{self.id}/{self._key(row)}") for row in rows),
            columns=[self._heading(index, column) for index, column in enumerate(self._columns)],
            count=len(self._rows),
            start=start,
            selection=None if self._row is None else self._index,
            on_window=self._scroll,
            on_select=RowHandler(self._select),
            on_submit=on_submit and RowHandler(submit),
            on_sort_change=None if isinstance(self._rows, Pages) else self._sort,
            **options,
        )
        return ui.vstack(table, self._status())

    def save(self) -> dict[str, object]:
        """Its part of the plugin's state."""
        row = None
        if self._row is not None and not self._is_displaced and not self._is_outdated:
            fields = [*self._key_fields, *(column.field for column in self._columns)]
            row = {field: _plain(self._value(self._row, field)) for field in fields}
        return {"row": row, "count": len(self._rows), "chosen": self._chosen_key(), "order": self._order}

    def restore(self, saved: dict[str, Any]) -> None:
        order, self._sought_key = saved.get("order"), saved.get("chosen")
        if order and order[0] < len(self._columns):
            self._order = order[0], order[1]
        self._arrange()
        self._follow(is_expected=True)

    # The rows

    async def _load(self, source: Callable[..., Any], args: tuple[object, ...], by: Task[Any] | None) -> None:
        try:
            rows = await thread(_read, source, args)
            self._show(await rows if isinstance(rows, Awaitable) else rows, by=by)
        except Exception:
            # The old rows would pass for the answer.
            self._show((), by=None)
            self._has_failed = True
            raise

    def _show(self, rows: Rows, by: Task[Any] | None) -> None:
        given = rows if isinstance(rows, Pages) else tuple(rows)
        if not isinstance(given, Pages):
            self._check_keys(given)
        self._given, self._has_failed = given, False
        self._arrange()
        if self._is_outdated:
            self._sought_key = self._chosen_key()
            self._row, self._index = None, 0
            self._is_outdated = self._is_displaced = self._is_chosen = False
        # Nobody is surprised that a row has gone which they have just acted on.
        self._follow(
            is_expected=by is not None and self._row is not None and self._taken == (by, self._key(self._row))
        )

    def _check_keys(self, rows: Sequence[Any]) -> None:
        keys = self._keys(rows)
        if len(set(keys)) < len(keys):
            key = Counter(keys).most_common(1)[0][0]
            raise ValueError(f"two rows have the key {key!r}, so {self._key_fields} cannot tell rows apart")

    def _arrange(self) -> None:
        self._rows = self._given
        if self._order is not None and not isinstance(self._given, Pages):
            field, is_descending = self._columns[self._order[0]].field, self._order[1]
            rows = sorted(self._given, key=lambda row: _rank(self._value(row, field)), reverse=is_descending)
            self._rows = tuple(rows)

    def _follow(self, is_expected: bool) -> None:
        """Finds the cursor's row again, or else leaves the cursor in its place."""
        key = self._sought_key or (None if self._row is None else self._key(self._row))
        index = None if key is None else self._find(key, near=self._index)
        if index is not None:
            self._is_chosen = self._is_chosen or self._sought_key is not None
        else:
            had_row = self._row is not None and self._sought_key is None
            self._is_displaced = len(self._rows) > 0 and (self._is_displaced or had_row and not is_expected)
            self._is_chosen = self._is_chosen and had_row and len(self._rows) > 0
        self._move(min(self._index, len(self._rows) - 1) if index is None else index)
        if self._row is not None:
            self._sought_key = None

    def _find(self, key: str, near: int) -> int | None:
        if any(self._key(row) == key for row in self._rows[near : near + 1]):
            return near
        start, stop = (max(0, near - 100), near + 100) if isinstance(self._rows, Pages) else (0, None)
        keys = self._keys(self._rows[start:stop])
        return start + keys.index(key) if key in keys else None

    def _move(self, index: int) -> None:
        self._index = max(index, 0)
        self._row = next(iter(self._rows[self._index : self._index + 1]), None)

    def _chosen_key(self) -> str | None:
        is_sure = self._is_chosen and not self._is_displaced and self._row is not None
        return self._key(self._row) if is_sure else self._sought_key

    def _key(self, row: Any) -> str:
        return self._keys([row])[0]

    def _keys(self, rows: Sequence[Any]) -> list[str]:
        return list(map(str, map(self._reader(rows[0], *self._key_fields), rows))) if rows else []

    def _value(self, row: Any, field: str) -> Any:
        return self._reader(row, field)(row)

    def _reader(self, sample: Any, *fields: str) -> Callable[[Any], Any]:
        """What reads the fields of rows that are like `sample`."""
        if type(sample) in (tuple, list):
            return itemgetter(*map([column.field for column in self._columns].index, fields))
        return itemgetter(*fields) if hasattr(sample, "keys") else attrgetter(*fields)

    # Events

    def _scroll(self, window: ui.Window) -> None:
        start = max(0, window["start"])
        self._window = range(start, start + min(window["count"], 1000))

    def _select(self, index: int, row: str | None) -> None:
        found = index if row is None else self._find(row.removeprefix(f"{self.id}/"), near=index)
        if found is None or not 0 <= found < len(self._rows):
            # The keys that follow were meant for that row.
            self._is_displaced = self._row is not None
            raise Refusal("nothing was done, as that row has gone")
        self._move(found)
        self._is_chosen, self._is_displaced = self._row is not None, False

    def _sort(self, order: ui.SortChange) -> None:
        if not 0 <= order["column"] < len(self._columns):
            raise Refusal(f"there is no column {order['column']}")
        self._order = order["column"], order["descending"]
        self._arrange()
        if self._is_chosen:
            self._follow(is_expected=True)
        else:
            self._move(0)

    # Drawing

    def _heading(self, index: int, column: Column) -> ui.Column:
        title = column.field.replace("_", " ").capitalize() if column.title is None else column.title
        heading: ui.Column = {"title": title, "sortable": not isinstance(self._rows, Pages)}
        if column.width is not None:
            heading["width"] = column.width
        if column.grow is not None:
            heading["grow"] = column.grow
        if column.align is not None:
            heading["align"] = column.align
        if self._order is not None and self._order[0] == index:
            heading["sorted"] = "descending" if self._order[1] else "ascending"
        return heading

    def _cells(self, row: Any) -> Iterable[str | Node]:
        for column in self._columns:
            value = self._value(row, column.field)
            yield "" if value is None else (column.format or str)(value)

    def _status(self) -> Node:
        if self._loading is not None and not self._loading.is_done:
            return ui.spinner(label="Loading")
        if self._has_failed:
            return ui.text("The rows could not be loaded", color="error")
        place = "No rows" if self._row is None else f"{self._index + 1:,} of {len(self._rows):,}"
        return ui.text(place, color="muted")


def _read(source: Callable[..., Any], args: tuple[object, ...]) -> Any:
    """A cursor or a generator works as it is read, so that is done here. A coroutine starts later."""
    rows = source(*args)
    return rows if isinstance(rows, (Pages, Awaitable)) else tuple(rows)


def _rank(value: Any) -> tuple[int, Any]:
    """Puts values of any types in one order: numbers, then all else as text, then gaps."""
    if isinstance(value, str):
        return 1, value.casefold()
    if value is None or value != value:
        return 2, 0
    if hasattr(value, "__float__"):
        return 0, value
    return (0, value.total_seconds()) if hasattr(value, "total_seconds") else (1, str(value))


def _plain(value: object) -> object:
    is_plain = (
        value is None or isinstance(value, (str, int)) or isinstance(value, float) and value - value == 0
    )
    return value if is_plain else str(value)
