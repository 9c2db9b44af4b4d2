"""The ways in which a handler can end early, and what Facet is told of each."""

import os
import sys

from . import connection


class Refusal(Exception):
    """Ends a handler with a message for the user. Unlike any other exception, it does not fail a flow."""


class RequestError(Refusal):
    """A request failed. `code` is one of Facet's, such as `timedOut` or `notFound`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Cancelled(BaseException):
    """Raised at the `await` of a task that was cancelled. `except Exception` lets it pass."""


def explain(error: BaseException) -> str:
    """One line for the user. A bug's traceback also goes to the log, and fails a flow."""
    if isinstance(error, Refusal):
        return str(error)
    # It takes some milliseconds to import, which a plugin that works need not spend.
    import traceback

    report = traceback.TracebackException.from_exception(error)
    own_frames = [
        frame for frame in report.stack if os.path.dirname(frame.filename) != os.path.dirname(__file__)
    ]
    report.stack[:] = own_frames or report.stack
    text = "".join(report.format())
    print(text, end="", file=sys.stderr, flush=True)
    connection.tell("fault", message=text)
    nearby = [frame for frame in own_frames if frame.filename.startswith(os.getcwd())] or own_frames
    place = f" ({os.path.basename(nearby[-1].filename)}:{nearby[-1].lineno})" if nearby else ""
    return f"{type(error).__name__}: {error}{place}"


def suggestion(name: str, names: list[str]) -> str:
    import difflib

    return "".join(f"; did you mean {near!r}?" for near in difflib.get_close_matches(name, names, n=1))
