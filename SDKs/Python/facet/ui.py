"""A function for each kind of node. Facet's docs/nodes.md says what the props and events mean."""

# Written by generate_ui.py from the catalogue of nodes. Do not edit.
# fmt: off

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from .nodes import Child, Node, check_options

if TYPE_CHECKING:
    from typing_extensions import Unpack

Color = str | int
Align = Literal["start", "center", "end"]


class Window(TypedDict):
    start: int
    count: int


class SortChange(TypedDict):
    column: int
    descending: bool


class Key(TypedDict, total=False):
    key: str
    label: str


class Bar(TypedDict, total=False):
    label: str
    value: float
    text: str
    color: Color
    background: Color
    bold: bool
    dim: bool
    italic: bool
    underline: bool
    strikethrough: bool
    inverse: bool


class Mark(TypedDict, total=False):
    x: int
    y: int
    text: str
    color: Color
    background: Color
    bold: bool
    dim: bool
    italic: bool
    underline: bool
    strikethrough: bool
    inverse: bool


class Item(TypedDict, total=False):
    label: str
    detail: str
    disabled: bool


class Series(TypedDict, total=False):
    label: str
    points: Sequence[Sequence[float | None]]
    text: str
    textColor: Color
    color: Color
    background: Color
    bold: bool
    dim: bool
    italic: bool
    underline: bool
    strikethrough: bool
    inverse: bool


class Threshold(TypedDict, total=False):
    value: float
    color: Color


class Axis(TypedDict, total=False):
    minimum: float
    maximum: float
    unit: str
    decimals: int
    format: Literal["bytes", "duration", "seconds"]
    origin: float


class Tile(TypedDict, total=False):
    label: str
    text: str
    color: Color
    values: Sequence[float | None]


class Column(TypedDict, total=False):
    title: str
    width: int
    grow: int
    align: Align
    pinned: bool
    sortable: bool
    sorted: Literal["ascending", "descending"]


class Span(TypedDict, total=False):
    text: str
    link: str
    code: bool
    color: Color
    background: Color
    bold: bool
    dim: bool
    italic: bool
    underline: bool
    strikethrough: bool
    inverse: bool


class Highlight(TypedDict, total=False):
    start: int
    end: int
    color: Color
    background: Color
    bold: bool
    dim: bool
    italic: bool
    underline: bool
    strikethrough: bool
    inverse: bool


class Selection(TypedDict, total=False):
    anchor: int
    cursor: int


class Common(TypedDict, total=False):
    id: str | None
    width: int | None
    height: int | None
    min_width: int | None
    max_width: int | None
    min_height: int | None
    max_height: int | None
    grow: int | None
    padding: Sequence[int] | None
    border: Literal["rounded", "square", "heavy", "double"] | None
    title: str | None
    color: Color | None
    background: Color | None
    bold: bool | None
    dim: bool | None
    italic: bool | None
    underline: bool | None
    strikethrough: bool | None
    inverse: bool | None
    disabled: bool | None
    invalid: bool | None
    autofocus: bool | None
    keys: Sequence[Key] | None
    label: str | None
    role: str | None
    level: int | None
    language: str | None
    on_click: Callable[[Mapping[str, Any]], object] | None
    on_hover: Callable[[Mapping[str, Any] | None], object] | None
    on_focus: Callable[[bool], object] | None
    on_cancel: Callable[[], object] | None
    on_key_press: Callable[[str], object] | None
    on_pointer_drag: Callable[[Mapping[str, Any]], object] | None
    on_size_change: Callable[[Mapping[str, Any]], object] | None


def vstack(
    *children: Child,
    spacing: int | None = None,
    align: Align | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "vstack", "stack", children, common,
        spacing=spacing,
        align=align,
        axis="vertical",
    )


def hstack(
    *children: Child,
    spacing: int | None = None,
    align: Align | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "hstack", "stack", children, common,
        spacing=spacing,
        align=align,
        axis="horizontal",
    )


def bar_chart(
    bars: Sequence[Bar] | None = None,
    *,
    axis: Literal["vertical", "horizontal"] | None = None,
    minimum: float | None = None,
    maximum: float | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "bar_chart", "barChart", None, common,
        bars=bars,
        axis=axis,
        minimum=minimum,
        maximum=maximum,
    )


def button(
    label: str | None = None,
    /,
    *,
    on_press: Callable[[], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    common.setdefault("label", label)
    return _make(
        "button", "button", None, common,
        on_press=on_press,
    )


def canvas(
    marks: Sequence[Mark] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "canvas", "canvas", None, common,
        marks=marks,
    )


def dialog(
    *children: Child,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "dialog", "dialog", children, common,
    )


def divider(
    **common: Unpack[Common],
) -> Node:
    return _make(
        "divider", "divider", None, common,
    )


def document_editor(
    *children: Child,
    count: int | None = None,
    start: int | None = None,
    offset: int | None = None,
    line: int | None = None,
    continues: bool | None = None,
    endings: Sequence[int] | None = None,
    length: int | None = None,
    line_count: int | None = None,
    selection: Mapping[str, Any] | None = None,
    found: Mapping[str, Any] | None = None,
    copied: Mapping[str, Any] | None = None,
    wraps: bool | None = None,
    line_numbers: bool | None = None,
    placeholder: str | None = None,
    can_undo: bool | None = None,
    can_redo: bool | None = None,
    on_window: Callable[[Window], object] | None = None,
    on_select: Callable[[Selection], object] | None = None,
    on_find: Callable[[Mapping[str, Any]], object] | None = None,
    on_copy: Callable[[Mapping[str, Any]], object] | None = None,
    on_edit: Callable[[Mapping[str, Any]], object] | None = None,
    on_undo: Callable[[], object] | None = None,
    on_redo: Callable[[], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "document_editor", "documentEditor", children, common,
        count=count,
        start=start,
        offset=offset,
        line=line,
        continues=continues,
        endings=endings,
        length=length,
        line_count=line_count,
        selection=selection,
        found=found,
        copied=copied,
        wraps=wraps,
        line_numbers=line_numbers,
        placeholder=placeholder,
        can_undo=can_undo,
        can_redo=can_redo,
        on_window=on_window,
        on_select=on_select,
        on_find=on_find,
        on_copy=on_copy,
        on_edit=on_edit,
        on_undo=on_undo,
        on_redo=on_redo,
    )


def drop_down_picker(
    options: Sequence[str] | None = None,
    *,
    selection: int | None = None,
    placeholder: str | None = None,
    on_select: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "drop_down_picker", "dropDownPicker", None, common,
        options=options,
        selection=selection,
        placeholder=placeholder,
        on_select=on_select,
    )


def gauge(
    value: float | None = None,
    *,
    minimum: float | None = None,
    maximum: float | None = None,
    text: str | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "gauge", "gauge", None, common,
        value=value,
        minimum=minimum,
        maximum=maximum,
        text=text,
    )


def layers(
    *children: Child,
    align: Align | None = None,
    vertical_align: Align | None = None,
    sized_by_parent: bool | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "layers", "layers", children, common,
        align=align,
        vertical_align=vertical_align,
        sized_by_parent=sized_by_parent,
    )


def list(
    *children: Child,
    count: int | None = None,
    start: int | None = None,
    selection: int | None = None,
    row_height: int | None = None,
    on_window: Callable[[Window], object] | None = None,
    on_select: Callable[[int], object] | None = None,
    on_submit: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "list", "list", children, common,
        count=count,
        start=start,
        selection=selection,
        row_height=row_height,
        on_window=on_window,
        on_select=on_select,
        on_submit=on_submit,
    )


def list_bullet(
    **common: Unpack[Common],
) -> Node:
    return _make(
        "list_bullet", "listBullet", None, common,
    )


def menu_button(
    items: Sequence[Item] | None = None,
    *,
    on_select: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "menu_button", "menuButton", None, common,
        items=items,
        on_select=on_select,
    )


def picker(
    options: Sequence[str] | None = None,
    *,
    selection: int | None = None,
    on_select: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "picker", "picker", None, common,
        options=options,
        selection=selection,
        on_select=on_select,
    )


def progress_bar(
    value: float | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "progress_bar", "progressBar", None, common,
        value=value,
    )


def row(
    *children: Child,
    marked: bool | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "row", "row", children, common,
        marked=marked,
    )


def screen_stack(
    *children: Child,
    options: Sequence[str] | None = None,
    selection: int | None = None,
    on_select: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "screen_stack", "screenStack", children, common,
        options=options,
        selection=selection,
        on_select=on_select,
    )


def scroll(
    *children: Child,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "scroll", "scroll", children, common,
    )


def series_chart(
    series: Sequence[Series] | None = None,
    *,
    x: Axis | None = None,
    y: Axis | None = None,
    thresholds: Sequence[Threshold] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "series_chart", "seriesChart", None, common,
        series=series,
        x=x,
        y=y,
        thresholds=thresholds,
    )


def slider(
    value: float | None = None,
    *,
    minimum: float | None = None,
    maximum: float | None = None,
    step: float | None = None,
    on_change: Callable[[float], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "slider", "slider", None, common,
        value=value,
        minimum=minimum,
        maximum=maximum,
        step=step,
        on_change=on_change,
    )


def spacer(
    **common: Unpack[Common],
) -> Node:
    return _make(
        "spacer", "spacer", None, common,
    )


def sparkline(
    values: Sequence[float | None] | None = None,
    *,
    minimum: float | None = None,
    maximum: float | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "sparkline", "sparkline", None, common,
        values=values,
        minimum=minimum,
        maximum=maximum,
    )


def spinner(
    label: str | None = None,
    /,
    **common: Unpack[Common],
) -> Node:
    common.setdefault("label", label)
    return _make(
        "spinner", "spinner", None, common,
    )


def split_panes(
    *children: Child,
    axis: Literal["vertical", "horizontal"] | None = None,
    value: float | None = None,
    on_change: Callable[[float], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "split_panes", "splitPanes", children, common,
        axis=axis,
        value=value,
        on_change=on_change,
    )


def stack(
    *children: Child,
    axis: Literal["vertical", "horizontal"] | None = None,
    spacing: int | None = None,
    align: Align | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "stack", "stack", children, common,
        axis=axis,
        spacing=spacing,
        align=align,
    )


def stat_grid(
    tiles: Sequence[Tile] | None = None,
    *,
    minimum: float | None = None,
    maximum: float | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "stat_grid", "statGrid", None, common,
        tiles=tiles,
        minimum=minimum,
        maximum=maximum,
    )


def table(
    *children: Child,
    count: int | None = None,
    start: int | None = None,
    selection: int | None = None,
    row_height: int | None = None,
    columns: Sequence[Column] | None = None,
    column: int | None = None,
    sorts_by_click_only: bool | None = None,
    on_window: Callable[[Window], object] | None = None,
    on_select: Callable[[int], object] | None = None,
    on_submit: Callable[[int], object] | None = None,
    on_select_column: Callable[[int], object] | None = None,
    on_sort_change: Callable[[SortChange], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "table", "table", children, common,
        count=count,
        start=start,
        selection=selection,
        row_height=row_height,
        columns=columns,
        column=column,
        sorts_by_click_only=sorts_by_click_only,
        on_window=on_window,
        on_select=on_select,
        on_submit=on_submit,
        on_select_column=on_select_column,
        on_sort_change=on_sort_change,
    )


def tabs(
    *children: Child,
    options: Sequence[str] | None = None,
    selection: int | None = None,
    on_select: Callable[[int], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "tabs", "tabs", children, common,
        options=options,
        selection=selection,
        on_select=on_select,
    )


def text(
    text: str | None = None,
    *,
    spans: Sequence[Span] | None = None,
    ansi: str | None = None,
    align: Align | None = None,
    line_limit: int | None = None,
    hidden_if_cut: bool | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "text", "text", None, common,
        text=text,
        spans=spans,
        ansi=ansi,
        align=align,
        line_limit=line_limit,
        hidden_if_cut=hidden_if_cut,
    )


def text_editor(
    text: str | None = None,
    *,
    placeholder: str | None = None,
    selection: Selection | None = None,
    highlights: Sequence[Highlight] | None = None,
    line_numbers: bool | None = None,
    on_change: Callable[[str], object] | None = None,
    on_select: Callable[[Selection], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "text_editor", "textEditor", None, common,
        text=text,
        placeholder=placeholder,
        selection=selection,
        highlights=highlights,
        line_numbers=line_numbers,
        on_change=on_change,
        on_select=on_select,
    )


def text_field(
    text: str | None = None,
    *,
    placeholder: str | None = None,
    selection: Selection | None = None,
    highlights: Sequence[Highlight] | None = None,
    secure: bool | None = None,
    suggestions: Sequence[str] | None = None,
    on_change: Callable[[str], object] | None = None,
    on_select: Callable[[Selection], object] | None = None,
    on_submit: Callable[[str], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "text_field", "textField", None, common,
        text=text,
        placeholder=placeholder,
        selection=selection,
        highlights=highlights,
        secure=secure,
        suggestions=suggestions,
        on_change=on_change,
        on_select=on_select,
        on_submit=on_submit,
    )


def text_viewer(
    *children: Child,
    count: int | None = None,
    start: int | None = None,
    offset: int | None = None,
    line: int | None = None,
    continues: bool | None = None,
    endings: Sequence[int] | None = None,
    length: int | None = None,
    line_count: int | None = None,
    selection: Mapping[str, Any] | None = None,
    found: Mapping[str, Any] | None = None,
    copied: Mapping[str, Any] | None = None,
    wraps: bool | None = None,
    line_numbers: bool | None = None,
    on_window: Callable[[Window], object] | None = None,
    on_select: Callable[[Selection], object] | None = None,
    on_find: Callable[[Mapping[str, Any]], object] | None = None,
    on_copy: Callable[[Mapping[str, Any]], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "text_viewer", "textViewer", children, common,
        count=count,
        start=start,
        offset=offset,
        line=line,
        continues=continues,
        endings=endings,
        length=length,
        line_count=line_count,
        selection=selection,
        found=found,
        copied=copied,
        wraps=wraps,
        line_numbers=line_numbers,
        on_window=on_window,
        on_select=on_select,
        on_find=on_find,
        on_copy=on_copy,
    )


def toast(
    text: str | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "toast", "toast", None, common,
        text=text,
    )


def toggle(
    label: str | None = None,
    /,
    *,
    is_on: bool | None = None,
    on_change: Callable[[bool], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    common.setdefault("label", label)
    return _make(
        "toggle", "toggle", None, common,
        is_on=is_on,
        on_change=on_change,
    )


def tree_row(
    *children: Child,
    parent: int | None = None,
    expanded: bool | None = None,
    loading: bool | None = None,
    on_change: Callable[[bool], object] | None = None,
    **common: Unpack[Common],
) -> Node:
    return _make(
        "tree_row", "treeRow", children, common,
        parent=parent,
        expanded=expanded,
        loading=loading,
        on_change=on_change,
    )


def _make(
    builder: str, kind: str, children: Child, common: Mapping[str, Any], /, **own: Any
) -> Node:
    check_options(builder, common, own, Common.__annotations__)
    return Node(kind, children, **own, **common)
