"""Drives Firefox and WebKitGTK through W3C WebDriver, in as much of Playwright's API as the tests use.

Playwright drives only its own builds of those two, which no package registry has.
"""

from .expectations import Expectation
from .locator import Locator
from .page import Page
from .session import Session

__all__ = ["Expectation", "Locator", "Page", "Session"]
