"""Write a feature for Facet in Python: a `Plugin` with some state, some actions and a view."""

from . import ui
from .dialogs import Field, ask, confirm
from .errors import Cancelled, Refusal, RequestError
from .nodes import Child, Node, focus
from .plugin import Plugin
from .requests import (
    Output,
    Response,
    every,
    execute,
    fetch,
    notify,
    now,
    publish,
    query,
    request,
    run_program,
    sleep,
    stream,
    subscribe,
)
from .table import Column, Pages, Table
from .tasks import Task, call_from_thread, gather, latest, spawn, thread

__all__ = [
    "Cancelled",
    "Child",
    "Column",
    "Field",
    "Node",
    "Output",
    "Pages",
    "Plugin",
    "Refusal",
    "RequestError",
    "Response",
    "Table",
    "Task",
    "ask",
    "call_from_thread",
    "confirm",
    "every",
    "execute",
    "fetch",
    "focus",
    "gather",
    "latest",
    "notify",
    "now",
    "publish",
    "query",
    "request",
    "run_program",
    "sleep",
    "spawn",
    "stream",
    "subscribe",
    "thread",
    "ui",
]
