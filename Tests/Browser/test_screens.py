"""A Swift feature's screens, its form and its paged table, with the browser's history."""

import pytest
from conftest import SHOWCASE, check_accessibility, expect


@pytest.fixture
def page(serve, visit):
    page = visit(serve("features: {gallery: {settings: {tab: screens}}}", program=SHOWCASE).control)
    expect(page.get_by_text("Customer 3", exact=True)).to_be_visible()
    return page


def open_customer(page, number):
    page.get_by_text(f"Customer {number}", exact=True).click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Name")).to_be_focused()


def test_back_and_forward_move_through_screens_and_keep_the_place_in_the_table(page):
    page.get_by_text("Customer 3", exact=True).click()
    page.keyboard.press("End")
    expect(page.get_by_text("Customer 200000", exact=True)).to_be_visible()
    open_customer(page, 199995)
    page.keyboard.press("End")
    page.keyboard.type("!")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Customer 199995!")

    page.go_back()
    # Revealing only the selected row would leave the last one out of view.
    expect(page.get_by_text("Customer 200000", exact=True)).to_be_in_viewport()
    expect(page.get_by_role("grid")).to_be_focused()
    page.go_forward()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Customer 199995!")
    page.keyboard.press("Escape")
    expect(page.get_by_role("grid")).to_be_focused()


def test_a_form_names_its_problem_and_saves_once_it_is_mended(page):
    open_customer(page, 2)
    seats = page.get_by_role("textbox", name="Seats")
    seats.fill("many")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Enter a whole number.")).to_be_visible()
    expect(seats).to_be_focused()
    check_accessibility(page)

    seats.fill("4711")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.get_by_role("button", name="Change").click()
    expect(page.get_by_role("gridcell", name="4711")).to_be_visible()
