"""Every widget of the gallery, found by its role and name."""

import re

import pytest
from conftest import SHOWCASE
from webdriver.waiting import eventually


@pytest.fixture
def gallery(launch):
    def open_tab(tab):
        window = launch(f"features: {{gallery: {{settings: {{tab: {tab}}}}}}}", program=SHOWCASE)
        window.find("page tab", tab.capitalize(), "selected")
        return window

    return open_tab


def test_every_control_of_every_tab_has_a_name(gallery):
    window = gallery("text")
    window.wait("<b> stay text")
    shown = [
        "ZStack",
        "Notify me",
        "DocumentEditor",
        "Row 1",
        "Comets",
        "Peak",
        "Working",
        "Answer",
        "Stars",
        "Seats",
    ]
    for text in shown:
        window.press("right")
        window.wait(text)
        window.check_names()


def test_controls(gallery):
    window = gallery("controls")
    window.click(window.find("push button", "Press"))
    window.press("enter space")
    window.wait("Presses: 3")
    # All of this is typed before Facet has answered any of it.
    with window.stalled():
        window.press("tab space tab right tab right")
        window.type("\tZoe\thunter2\tabcdefg\tone\ntwo")
    window.wait_for_text("Many lines", "one\ntwo")
    window.wait_for_text("Five capitals", "ABCDE")
    window.wait_for_text("Your name", "Zoe")
    assert not window.find("check box", "Notify me").has("checked")
    assert window.find("push button", "Large").has("pressed")
    assert window.find("slider", "Slider").value == 5
    assert "hunter2" not in repr(window.widgets())

    window.find("check box", "Disabled").activate()
    eventually(lambda: not window.find("push button", "Press").has("sensitive"))


def test_an_input_method_composes_while_the_feature_rewrites_the_text(gallery):
    window = gallery("controls")
    window.click(window.find("text", "Five capitals"))
    with window.stalled():
        window.press("a ctrl+shift+u e")
    window.press("9 space b")
    window.wait_for_text("Five capitals", "AÉB")


def test_a_million_rows_and_a_table(gallery):
    window = gallery("lists")
    window.click(window.find("list item", "Row 3"), count=2)
    window.wait("Opened: row 3")
    window.press("end up enter")
    window.wait("Opened: row 999999")
    window.find("list item", "Row 999999", "selected")
    assert sum(each.name.startswith("Row ") and each.role == "label" for each in window.widgets()) < 100
    window.press("tab end enter")
    window.wait("Opened: Mars")


def test_a_dialog_and_a_toast(gallery):
    window = gallery("overlays")
    window.click(window.find("push button", "Ask"))
    window.find("push button", "Yes", "focused")
    window.press("tab enter")
    window.wait("Answer: no")
    window.press("enter esc")
    window.wait("Answer: cancelled")
    window.press("tab space")
    window.wait("Gone in three seconds")


def test_a_tree_and_its_document(gallery):
    window = gallery("tree")
    window.click(window.find("push button", "Expand Comets"))
    window.click(window.find("list item", "Halley"))
    window.find("heading", "Halley")
    window.press("left left")
    window.wait("Halley", is_shown=False)
    window.press("m")
    window.find("list item", "Moon", "selected")


def test_a_drop_down_a_menu_and_sorting(gallery):
    window = gallery("data")
    window.press("tab up")
    window.wait("label: 5 minutes")
    window.press("tab enter")
    assert not window.find("menu item", "The order").has("sensitive")
    window.find("menu item", "The period").activate()
    window.wait("label: 10 minutes")

    window.click(window.find("label", "Peak"))
    eventually(lambda: next(each.name for each in window.widgets() if each.name in ["api", "pay"]) == "pay")


def test_a_chart_gives_its_readings_under_the_pointer(gallery):
    def described(pattern):
        return next((each for each in window.widgets() if re.fullmatch(pattern, each.description)), None)

    window = gallery("data")
    chart = eventually(lambda: described("api 38 ms, pay 16 ms"))
    width, height = eventually(lambda: chart.bounds[2:], all)
    window.click(chart, at=(width - 5, height // 2))
    eventually(lambda: described("0: api 38 ms, pay 16 ms"))
    window.click(chart, at=(width // 2, height // 2))
    eventually(lambda: described(r"-\d+[sm]: api 1\d\d ms, pay \d+ ms"))
    window.click(window.find("label", "Peak"))
    eventually(lambda: described("api 38 ms, pay 16 ms"))


def test_an_editor_tells_its_selection_in_bytes(gallery):
    window = gallery("editing")
    window.press("tab tab ctrl+a ctrl+shift+u e 9 space x shift+Home")
    window.wait("TextEditor: 3 bytes selected")


def test_a_long_document_is_edited_searched_and_copied_through_a_window(gallery):
    window = gallery("editing")
    document = window.find("text", "DocumentEditor: 10002 lines")
    window.click(document)
    window.press("ctrl+End enter x y z backspace")
    window.wait("10003 lines")
    eventually(lambda: document.text, lambda text: text.endswith("]\nxy"))
    assert document.text.count("\n") < 1000

    window.press("ctrl+f")
    window.type(": 5000,")
    window.wait("1 of 1")
    window.press("esc Z")
    eventually(lambda: document.text, lambda text: '{"id"Z "even"' in text)
    window.press("ctrl+z")
    eventually(lambda: document.text, lambda text: '{"id": 5000, "even"' in text)
    window.press("ctrl+a ctrl+c ctrl+End ctrl+v")
    window.wait("20005 lines")


def test_a_screen_beneath_keeps_its_place_and_its_focus(gallery):
    window = gallery("screens")
    window.wait("Customer 2")
    window.press("tab end")
    last = eventually(
        lambda: [
            each
            for each in window.widgets()
            if each.role == "table row"
            and each.has("selected")
            and each.index > 50
            and "Customer" in each.name
        ]
    )[0]
    window.press("enter ctrl+a backspace enter")
    window.wait("This is required.")
    window.check_names()
    window.press("esc")
    row = window.find("table row", last.name, "selected")
    eventually(lambda: row.bounds, lambda bounds: 0 < bounds[1] < 720)
    window.press("enter")
    window.find("text", "Name", "focused")
