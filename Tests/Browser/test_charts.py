"""Charts, large readings and tables that are too wide, from fixed nodes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from conftest import check_accessibility, expect, plugin_showing
from playwright.sync_api import Page

Show = Callable[..., Page]
# 2024-03-31 00:00 UTC, an hour before Europe's clocks went forward.
SUNDAY = 1_711_843_200
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
NONE_IS_CUT = "all => all.length > 0 && all.every(one => one.scrollWidth <= one.clientWidth)"

pytestmark = pytest.mark.chromium_only("they set the locale, the time zone or a touch screen")


@pytest.fixture
def show(serve: Any, visit: Any, tmp_path: Path) -> Show:
    def open_node(kind: str, props: dict[str, Any], children: Any = (), **options: Any) -> Page:
        view = {"id": "node", "kind": kind, "props": props, "children": children}
        options = {"locale": "en-US", "viewport": {"width": 640, "height": 360}, **options}
        page: Page = visit(serve(plugin_showing(view, tmp_path)).control, **options)
        return page

    return open_node


def memory(low: int, high: int) -> dict[str, Any]:
    step = (high - low) / 4
    points = [[low + step * index, y] for index, y in enumerate([1e8, 2**29, None, 3e8, 4e8])]
    return {
        "series": [{"label": "api", "points": points}, {"label": "pay", "points": [], "text": "DOWN !!"}],
        "x": {"format": "seconds", "origin": SUNDAY},
        "y": {"format": "bytes"},
        "thresholds": [{"value": 2**30, "color": "error"}],
    }


@pytest.mark.parametrize(
    ("zone", "low", "high", "ticks"),
    [
        ("Europe/Berlin", -3600, 10_800, ["Mar 31", "01:00", "03:00", "04:00", "05:00"]),
        ("Asia/Kathmandu", 0, 14_400, ["06:00", "07:00", "08:00", "09:00"]),
        ("America/New_York", -2_000_000, 0, ["Mar 11", "Mar 18", "Mar 25"]),
        ("UTC", -30_000_000, 0, ["May", "Jul", "Sep", "Nov", "2024", "Mar"]),
    ],
)
def test_the_clock_is_round_in_the_browsers_zone(
    show: Show, zone: str, low: int, high: int, ticks: list[str]
) -> None:
    page = show("seriesChart", memory(low, high), timezone_id=zone)
    expect(page.locator(".x-axis span")).to_have_text(ticks)


def test_a_chart_has_round_sizes_a_threshold_a_gap_and_current_values(show: Show) -> None:
    page = show("seriesChart", memory(0, 400), timezone_id="UTC")
    expect(page.locator(".y-axis span")).to_contain_text(["0", "256 MiB", "512 MiB", "768 MiB", "1 GiB"])
    expect(page.locator(".series .entry")).to_have_text(["api 381.47 MiB", "pay DOWN !!"])
    expect(page.locator(".threshold")).to_have_attribute("d", "M0,0H100")
    assert (page.locator(".plot .line").first.get_attribute("d") or "").count("M") == 2
    check_accessibility(page)


def test_the_pointer_reads_out_the_nearest_points_and_nothing_in_a_gap(show: Show) -> None:
    page = show("seriesChart", memory(0, 400), timezone_id="UTC")
    expect(page.locator(".y-axis span").first).to_be_visible()
    width = page.locator(".plot").evaluate("plot => plot.clientWidth")
    page.locator(".plot").hover(position={"x": width * 0.27, "y": 20})
    expect(page.locator(".tip")).to_contain_text("00:01:40api 512 MiB")
    page.locator(".plot").hover(position={"x": width * 0.5, "y": 20})
    expect(page.locator(".tip")).not_to_contain_text("api")


def test_a_touch_leaves_the_read_out_in_view(show: Show) -> None:
    page = show("seriesChart", memory(0, 400), **PHONE)
    expect(page.locator(".y-axis span").first).to_be_visible()
    page.locator(".plot").tap(position={"x": 2, "y": 20})
    expect(page.locator(".tip .entry")).to_be_in_viewport(ratio=1)


def test_large_readings_are_text_and_fit_a_phone(show: Show) -> None:
    texts = ["84.5 ms", "1,234,567 req/s !!", "DOWN !!"]
    tiles = [{"label": f"n{index}", "text": text, "values": [1, 3, 2]} for index, text in enumerate(texts)]
    page = show("statGrid", {"tiles": tiles}, **PHONE)
    expect(page.locator(".figure")).to_have_text(texts)
    assert page.locator(".figure").evaluate_all(NONE_IS_CUT)
    check_accessibility(page)


def test_a_narrow_table_shows_that_it_has_more_columns(show: Show) -> None:
    down = {"text": "DOWN", "bold": True}
    cells = [{"id": f"c{index}", "kind": "text", "props": down} for index in range(12)]
    columns = [{"title": f"c{index}", "pinned": index == 0} for index in range(12)]
    page = show("table", {"columns": columns}, [{"id": "row", "kind": "row", "children": cells}], **PHONE)
    before, after = (page.locator(f"[data-side={side}] span") for side in ["before", "after"])
    expect(after).to_be_visible()
    expect(before).to_be_hidden()
    assert page.locator(".row .text").evaluate_all(NONE_IS_CUT)
    after.tap()
    expect(before).to_be_visible()
    page.locator(".scroller").evaluate("scroller => scroller.scrollBy(9999, 0)")
    expect(after).to_be_hidden()
    check_accessibility(page)
