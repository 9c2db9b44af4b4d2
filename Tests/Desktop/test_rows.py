"""Lists and tables stay where their person put them, and a pointer acts on what it was shown."""

import subprocess

from conftest import write_rows
from key_table import lines_of
from webdriver.waiting import eventually
from window import clipboard, xdotool

TABLE = """
features:
  pods:
    plugin: command
    settings: {run: cat rows, show: table, key: NAME, every: 200ms}
    actions:
      hit: {key: h, run: "echo ${self.row.NAME} >> done"}
      kill: {key: K, confirm: "Kill ${self.marked[].NAME}?", run: "true"}
      note: {key: "n", ask: {text: string}, run: "echo ${ask.text}. >> done"}
      warn: {key: w, run: "false"}
"""
MANY = [f"row-{number:04}  1" for number in range(3_000)]


def is_inside(widget, outer):
    (_, top, _, height), (_, outer_top, _, outer_height) = widget.bounds, outer.bounds
    return height > 0 and outer_top <= top and top + height <= outer_top + outer_height


def rows_in_view(window, role, name):
    widgets = window.widgets()
    rows = next(each for each in widgets if (each.role, each.name) == (role, name))
    labels = (each for each in widgets if each.role == "label" and each.name.startswith("row-"))
    return [each.name for each in labels if is_inside(each, rows)]


def test_a_followed_log_shows_its_last_line_whatever_moves_around_it(launch, tmp_path):
    log = tmp_path / "log"
    log.write_text("".join(f"row-{number}\n" for number in range(40)))
    window = launch(
        "features: {logs: {settings: {path: log, follow: true}, actions: {warn: {key: w, run: 'false'}}}}"
    )
    for number in range(40, 46):
        if number % 3 == 0:
            window.press("w")
            window.wait("Output")
        with log.open("a") as file:
            print(f"row-{number}", file=file)
        eventually(lambda: rows_in_view(window, "list", "Logs")[-1:], [f"row-{number}"].__eq__)


def test_a_growing_log_leaves_a_reader_in_place_until_they_are_back_at_its_end(launch, tmp_path):
    def last():
        return next(reversed(rows_in_view(window, "list", "Logs")), "row-199")

    def append(line, count):
        with log.open("a") as file:
            print(line, file=file)
        window.wait(f"{count}/{count}")

    log = tmp_path / "log"
    log.write_text("".join(f"row-{number}\n" for number in range(200)))
    window = launch("features: {logs: {settings: {path: log, follow: true}}}")
    window.point(window.find("list", "Logs"))
    eventually(lambda: "row-199" in rows_in_view(window, "list", "Logs"))
    with window.frozen():
        xdotool("click", "--repeat", 20, "--delay", 0, 4)
    eventually(last, lambda row: row < "row-170")
    append("row-200", 201)
    assert eventually(lambda: rows_in_view(window, "list", "Logs"))[-1] < "row-170"
    xdotool("click", "--repeat", 40, "--delay", 0, 5)
    eventually(last, "row-200".__eq__)
    append("row-201", 202)
    eventually(last, "row-201".__eq__)


def test_rows_stay_where_they_are_when_a_notice_takes_some_of_their_room(launch, tmp_path):
    write_rows(tmp_path, *MANY)
    window = launch(TABLE)
    row = window.find("label", "row-0014")
    place = window.bounds_of(row)
    window.click(row)
    window.find("table row", "row-0014 1", "selected")
    window.press("w")
    window.wait("Output")
    eventually(lambda: window.bounds_of(row), place.__eq__)


def test_each_notch_of_the_wheel_goes_as_far_however_many_come_at_once(launch, tmp_path):
    def top():
        return next((int(name[4:]) for name in rows_in_view(window, "list", "Rows")), 0)

    write_rows(tmp_path, *MANY)
    window = launch(TABLE)
    window.click(window.find("label", "row-0003"))
    for notches in range(120, 481, 120):
        with window.frozen():
            xdotool("click", "--repeat", 120, "--delay", 0, 5)
        # A notch is two or three rows.
        eventually(top, range(2 * notches, 3 * notches).__contains__)


def test_a_click_is_for_the_row_that_it_began_on(launch, tmp_path):
    write_rows(tmp_path, "api   1", "db    2", "web   3")
    window = launch(TABLE)
    window.point(window.find("label", "db"))
    xdotool("mousedown", 1)
    try:
        window.find("table row", "db 2", "selected")
        write_rows(tmp_path, "web   3", "new   4", "api   1", "db    2")
        window.wait("label: new")
    finally:
        xdotool("mouseup", 1)
    window.press("h")
    assert eventually(lambda: lines_of(tmp_path / "done")) == ["db"]


def test_a_long_question_shows_its_buttons(launch, tmp_path):
    write_rows(tmp_path, *MANY)
    window = launch(TABLE)
    window.wait("row-0001")
    window.press("space down " * 30 + "K")
    dialog = window.find("dialog", "Command: kill")
    eventually(lambda: is_inside(window.find("push button", "No"), dialog))


def test_lines_that_are_pasted_into_a_field_become_one(launch, tmp_path):
    write_rows(tmp_path, "api   1")
    window = launch(TABLE)
    window.wait("api")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["xclip", "-selection", "clipboard"], input=b"one\r\ntwo\n", check=True, **quiet)
    eventually(clipboard, lambda text: text.startswith("one"))
    window.press("n")
    window.find("text", "text", "focused")
    window.press("a z left ctrl+v")
    window.wait_for_text("text", "aone twoz")
    window.press("b ctrl+s")
    assert eventually(lambda: lines_of(tmp_path / "done")) == ["aone twobz."]
