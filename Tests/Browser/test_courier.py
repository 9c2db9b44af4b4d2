"""The HTTP client, which has splits, menus, documents and keys that move the focus all in one pane."""

import pytest
from conftest import COURIER, check_accessibility, expect, stalled, with_bad_link


@pytest.fixture
def run(serve):
    return serve("features: {courier: }", program=COURIER)


@pytest.fixture
def page(run, visit):
    page = visit(run.control, with_bad_link)
    expect(page.get_by_label("Address")).to_be_focused()
    return page


def body(page):
    return page.get_by_role("textbox", name="JSON, or any text")


@pytest.mark.chromium_only("it writes to the clipboard")
def test_what_is_typed_ahead_follows_the_focus_in_order(run, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('/main.css')")
    body(page).focus()
    with stalled(page):
        for key in ["Alt+u", *"wrong", "Control+a", *run.origin, "Control+v", "Control+r"]:
            page.keyboard.press(key)
    expect(page.get_by_label("Address")).to_have_value(run.origin + "/main.css")
    expect(page.get_by_role("tab", name="Response", selected=True)).to_be_visible()
    expect(body(page)).to_have_value("")


def test_a_response_is_searched_and_copied_with_a_terminals_keys(run, page):
    page.keyboard.type(run.origin + "/\n")
    response = page.get_by_role("textbox", name="Response")
    response.focus()
    page.keyboard.type("/title>")
    expect(page.get_by_text("1 of 2")).to_be_visible()
    page.wait_for_function("() => [...CSS.highlights.get('match')].join() === 'title>'")
    check_accessibility(page)
    page.keyboard.type("\nn")
    expect(page.get_by_text("2 of 2")).to_be_attached()
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    page.keyboard.press("y")
    page.wait_for_function("() => window.copied === 'title>'")


def test_an_unanswered_edit_leaves_other_lines_their_colours_and_numbers(page):
    body(page).fill('{"a": true,\n"b": 1}')
    word = page.locator(".lines").get_by_text("true", exact=True)
    expect(word).to_be_visible()
    page.evaluate("window.deaf = true")
    page.keyboard.type("\nx")
    expect(page.locator(".lines > [data-number='3']")).to_have_text("x")
    expect(word).to_be_visible()


def test_hints_name_no_key_that_the_browser_keeps_and_none_twice(page):
    page.get_by_role("tree").focus()
    expect(page.get_by_role("menubar").get_by_role("menuitem")).to_have_text(
        ["ddelete", "ctrl+rsend", "ctrl+ssave", "new"]
    )


@pytest.mark.parametrize("width", [1200, pytest.param(390, marks=pytest.mark.chromium_only("too narrow"))])
def test_the_address_and_the_menu_have_room(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.get_by_label("Address").bounding_box()["width"] >= 140
    page.get_by_role("button", name="More").click()
    expect(page.get_by_role("menu", name="More")).to_be_in_viewport(ratio=0.99)
