"""Tables, ids and state, with no Facet."""

import enum
import json
import random
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple

import pytest
from facet import Pages, Refusal, Table, state, ui
from facet.nodes import Drawing
from facet.tasks import Task


def dispatch(drawing, target, type, value=None, row=None):
    return Task(drawing.dispatch({"target": target, "type": type, "value": value, "row": row})).result()


def drawn(table):
    drawing = Drawing(table)
    return drawing, drawing.tree["children"][0]["children"][0]


@pytest.mark.parametrize("is_paged", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_the_current_row_is_the_one_that_was_chosen_or_else_it_refuses(seed, is_paged):
    chance = random.Random(seed)
    table, rows, chosen = Table(["id", "size"], key="id"), [], None
    for _ in range(60):
        seen = drawn(table)[1]
        if chance.random() < 0.5:
            rows = [
                {"id": n, "size": chance.choice([None, 1, "a"])} for n in range(90) if chance.random() < 0.9
            ]
            table.rows = (
                Pages(len(rows), lambda start, count, rows=rows: rows[start:][:count]) if is_paged else rows
            )
        drawing, move = drawn(table)[0], chance.randrange(4)
        if move == 0:
            dispatch(drawing, "table", "window", {"start": chance.randrange(100), "count": 9})
        elif move == 1 and not is_paged:
            dispatch(drawing, "table", "sortChange", {"column": 1, "descending": chance.random() < 0.5})
        elif move == 2 and seen["children"]:
            # The click is on the rows as they were before they changed.
            index, row = chance.choice(list(enumerate(seen["children"], seen["props"]["start"])))
            chosen = int(row["id"].removeprefix("table/"))
            try:
                dispatch(drawing, "table", "select", index, row["id"])
            except Refusal:
                assert all(row["id"] != chosen for row in rows)
        if chosen is None:
            continue
        if any(row["id"] == chosen for row in rows):
            assert table.current["id"] == chosen
            assert table.rows[drawn(table)[1]["props"]["selection"] :][0] is table.current
        else:
            with pytest.raises(Refusal, match="has gone; the cursor is now on"):
                _ = table.current
            chosen = None


def test_only_the_window_of_a_billion_rows_is_fetched():
    asked = []

    def fetch(start, count):
        asked.append(count)
        return [(n,) for n in range(start, start + count)]

    table = Table(["n"], key="n", rows=Pages(10**9, fetch))
    dispatch(drawn(table)[0], "table", "select", 10**9 - 1)
    dispatch(drawn(table)[0], "table", "window", {"start": 10**9 - 2, "count": 2})
    assert [row["id"] for row in drawn(table)[1]["children"]] == ["table/999999998", "table/999999999"]
    assert table.current == (10**9 - 1,) and sum(asked) < 1000


def test_a_key_that_two_rows_have_is_an_error():
    rows = [{"a": 1, "b": 1}, {"a": 1, "b": 2}]
    with pytest.raises(ValueError, match="two rows have the key '1'"):
        Table(["a"], key="a", rows=rows)
    assert len(Table(["a"], key=["a", "b"], rows=rows).rows) == 2


def test_a_restored_table_finds_its_row_and_its_order():
    table = Table(["n"], key="n", rows=[(1,), (10,), (2,)])
    dispatch(drawn(table)[0], "table", "sortChange", {"column": 0, "descending": True})
    dispatch(drawn(table)[0], "table", "select", 1)
    again = Table(["n"], key="n")
    again.restore(json.loads(json.dumps(table.save())))
    again.reset([(1,), (10,), (2,), (3,)])
    assert (again.rows, again.current) == (((10,), (3,), (2,), (1,)), (2,))


def test_a_late_press_never_reaches_the_button_that_has_taken_its_place():
    deleted = []

    def view(names, has_ids=True):
        def button(name):
            return ui.button("Delete", on_press=lambda: deleted.append(name))

        return Drawing(ui.hstack(button(name), id=name if has_ids else None) for name in names)

    first, second = (row["children"][0]["id"] for row in view("ab").tree["children"])
    with pytest.raises(Refusal, match="has gone"):
        dispatch(view("bc"), first, "press")
    dispatch(view("bc"), second, "press")
    assert deleted == ["b"]
    with pytest.raises(ValueError, match="cannot be told apart"):
        view("ab", has_ids=False)


def test_nothing_inside_a_disabled_node_takes_a_press():
    with pytest.raises(Refusal, match="is disabled"):
        dispatch(Drawing(ui.vstack(ui.button(id="b", on_press=pytest.fail), disabled=True)), "b", "press")


class Colour(enum.Enum):
    RED = 1


class Point(NamedTuple):
    x: float
    day: date


@dataclass
class Shape:
    points: list[Point]
    inner: "Shape | None" = None


@pytest.mark.parametrize(
    ("value", "hint"),
    [
        (Shape([Point(1.5, date(2025, 1, 2))], Shape([])), Shape),
        ({1: {Colour.RED}}, dict[int, set[Colour]]),
        ({Colour.RED: 1}, dict[Colour, int]),
        ((1, "a"), tuple[int, str]),
        ((datetime(2025, 1, 2, 3, 4),), tuple[datetime, ...]),
        (1, float | int),
        (float("inf"), float),
        ("a", Literal["a"] | None),
    ],
)
def test_state_comes_back_as_it_was(value, hint):
    assert repr(state.decode(json.loads(json.dumps(state.encode(value), allow_nan=False)), hint)) == repr(
        value
    )


@pytest.mark.parametrize(
    ("value", "hint"), [("1", int), (True, int), ("ab", list[str]), ([1], Point), ({}, Shape)]
)
def test_state_of_another_type_is_refused(value, hint):
    with pytest.raises((TypeError, ValueError)):
        state.decode(value, hint)
