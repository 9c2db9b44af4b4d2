"""The 7GUIs tasks, todo and a starter board."""

import subprocess

from conftest import FACET, ROOT, SHOWCASE
from webdriver.waiting import eventually


def test_the_seven_tasks(launch):
    window = launch((ROOT / "Examples/SevenGUIs/config.yaml").read_text(), program=SHOWCASE)

    def go(page):
        window.check_names()
        window.click(window.find("page tab", page))
        window.find("frame", f"{page} – showcase")

    window.click(window.find("push button", "Count"), count=2)
    window.wait("Value: 2")

    go("Temperature")
    window.type("100")
    window.wait_for_text("Fahrenheit", "212")

    go("Flights")
    window.press("right tab end backspace")
    window.wait("Write a date as DD.MM.YYYY.")
    assert not window.find("push button", "Book").has("sensitive")
    window.press("4 tab tab enter")
    window.wait("You have booked a return flight on 04.04.2014")
    window.press("esc")

    go("Timer")
    window.press("home")
    eventually(lambda: window.find("slider", "Duration").value == 0)

    go("CRUD")
    window.click(window.find("text", "Name"))
    window.type("Ada\tMoss\t\n")
    window.click(window.find("list item", "Emil, Hans"))
    window.click(window.find("push button", "Delete", "sensitive"))
    window.wait("Emil, Hans", is_shown=False)
    window.wait("Moss, Ada")

    go("Circles")
    canvas = eventually(
        lambda: next((each for each in window.widgets() if each.role == "image" and each.is_named), None)
    )
    window.click(canvas, at=(200, 150))
    window.find("push button", "Undo", "sensitive")
    window.click(canvas, button=3, at=(200, 150))
    window.click(window.find("push button", "Adjust diameter…"))
    window.wait("slider")
    window.press("esc")

    go("Cells")
    window.type("\n20\n")
    window.press("right")
    window.type("\n=add(A0, 22)\n")
    window.find("label", "42")


def test_todo_keeps_its_items_when_the_window_is_closed(launch):
    window = launch("features: {todo: }")
    with window.stalled():
        window.type("Buy milk\nWalk\n")
        window.press("tab end enter")
        window.type(" the dog\n")
    window.wait("Walk the dog")
    window.click(window.find("check box", "Buy milk"))
    window.wait("1 item left")
    window.check_names()
    window.close()
    assert window.process.wait() == 0

    window = launch()
    window.find("check box", "Buy milk", "checked")
    window.wait("Walk the dog")


def test_the_git_board(launch, tmp_path):
    def git(*arguments):
        # Or else `status` would lock the index just as the board stages a file.
        return subprocess.check_output(["git", "--no-optional-locks", *arguments], cwd=tmp_path, text=True)

    git("init", "--quiet")
    for name, value in [("user.name", "Test"), ("user.email", "test@example.test")]:
        git("config", name, value)
    git("commit", "--quiet", "--allow-empty", "--message", "First")
    subprocess.run([FACET, "init", "git"], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "notes.txt").write_text("a new line\n")
    window = launch((tmp_path / "config.yaml").read_text())

    window.click(window.find("label", "notes.txt"), button=3)
    window.find("menu item", "Stage").activate()
    eventually(lambda: "A  notes.txt" in git("status", "--short"))
    window.check_names()
    window.click(window.find("push button", "Actions of Changes"))
    window.find("menu item", "Commit").activate()
    window.find("text", "message", "focused")
    window.type("Add notes\t\n")
    eventually(lambda: git("log", "-1", "--format=%s") == "Add notes\n")
