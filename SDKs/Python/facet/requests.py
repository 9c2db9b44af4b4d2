"""What Facet does for a plugin: requests, timers and topics. Flows can stub the first, and speed up time."""

import base64
import itertools
import json as json_module
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import closing
from datetime import datetime, timezone
from typing import Any, NamedTuple

from . import connection
from .errors import RequestError
from .tasks import Future, Task, call, spawn

_orders: dict[str, "_Order"] = {}
_numbers = itertools.count(1)
_virtual_time: float | None = None


class _Order:
    """Something that Facet has been asked for, and what it has delivered so far."""

    def __init__(self, method: str, **params: object) -> None:
        self._tag = f"{method} {next(_numbers)}"
        self._deliveries: deque[connection.Message] = deque()
        self._arrival = Future[None]()
        connection.tell(method, tag=self._tag, **params)
        _orders[self._tag] = self

    def receive(self, delivery: connection.Message) -> None:
        if "item" not in delivery:
            del _orders[self._tag]
        self._deliveries.append(delivery)
        self._arrival._succeed(None)

    async def next(self) -> connection.Message:
        if not self._deliveries:
            self._arrival = Future()
            await self._arrival
        delivery = self._deliveries.popleft()
        if "error" in delivery:
            raise RequestError(delivery["error"]["code"], delivery["error"]["message"])
        return delivery

    def close(self) -> None:
        if _orders.pop(self._tag, None):
            connection.tell("cancel", tag=self._tag)


def deliver(delivery: connection.Message) -> None:
    # One that was cancelled may have had a delivery on its way.
    if order := _orders.get(delivery["tag"]):
        order.receive(delivery)


def set_virtual_time(seconds: float) -> None:
    global _virtual_time
    _virtual_time = seconds


async def _result(method: str, **params: object) -> Any:
    with closing(_Order(method, **params)) as order:
        delivery = await order.next()
    if "item" in delivery:
        raise TypeError("this request has many answers; read it with `async for item in stream(...)`")
    return delivery["result"]


async def _items(method: str, **params: object) -> AsyncIterator[Any]:
    with closing(_Order(method, **params)) as order:
        while "item" in (delivery := await order.next()):
            yield delivery["item"]


def now() -> datetime:
    """The local time. In a flow it is virtual."""
    seconds = time.time() if _virtual_time is None else _virtual_time
    return datetime.fromtimestamp(seconds, timezone.utc).astimezone()


async def sleep(seconds: float) -> None:
    await _result("timer", after=max(seconds, 0.001))


def every(seconds: float, handler: Callable[[], object]) -> Task[None]:
    """Calls `handler` after each interval, until this is cancelled. While a call lasts, no other starts."""

    async def repeat() -> None:
        last: Task[object] | None = None
        async for _ in _items("timer", every=seconds):
            if last is None or last.is_done:
                last = spawn(call(handler))

    return spawn(repeat())


def publish(topic: str, message: object) -> None:
    connection.tell("publish", topic=topic, message=message)


def subscribe(topic: str) -> AsyncIterator[Any]:
    """The messages that any feature publishes while this is being read."""
    return _items("subscribe", topic=topic)


async def request(capability: str, operation: str, /, **args: object) -> Any:
    """Makes any request that the manifest's `capabilities` allow, in its JSON form."""
    return await _result("request", capability=capability, operation=operation, args=_given(args))


def stream(capability: str, operation: str, /, **args: object) -> AsyncIterator[Any]:
    """The items of a request that has many, such as `files` `stream`. Leaving the loop ends it."""
    return _items("request", capability=capability, operation=operation, args=_given(args))


class Response(NamedTuple):
    """The answer to `fetch`. The names of its headers are in lower case."""

    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        import email.message

        header = email.message.Message()
        header["content-type"] = self.headers.get("content-type", "")
        return self.body.decode(header.get_content_charset("utf-8"), "replace")

    def json(self) -> Any:
        try:
            return json_module.loads(self.body)
        except ValueError as error:
            raise RequestError("invalid", f"the answer is not JSON: {error}") from None


async def fetch(
    url: str,
    *,
    method: str | None = None,
    headers: Mapping[str, str] | None = None,
    json: object = None,
    body: str | bytes = b"",
    timeout: float | None = None,
    check: bool = True,
) -> Response:
    """Makes an HTTP request: a POST if it has a body. With `check`, a status outside the 200s is an error."""
    all_headers = dict(headers or {})
    if json is not None:
        body = connection.as_json(json)
        if "content-type" not in map(str.lower, all_headers):
            all_headers["Content-Type"] = "application/json"
    method = method or ("POST" if body else "GET")
    answer = await request(
        "http", "send", method=method, url=url, headers=all_headers, timeout=timeout, **_field("body", body)
    )
    response = Response(answer.get("status", 200), answer.get("headers", {}), _bytes(answer, "body"))
    if check and not 200 <= response.status < 300:
        raise RequestError("failed", f"the server answered with status {response.status}")
    return response


class Output(NamedTuple):
    """The answer to `run_program`."""

    status: int
    stdout: str
    stderr: str


async def run_program(
    *command: str,
    directory: str | None = None,
    stdin: str | bytes | None = None,
    timeout: float | None = None,
    check: bool = True,
) -> Output:
    """Runs a program with its arguments, and no shell. With `check`, a status other than 0 is an error."""
    given = {} if stdin is None else _field("stdin", stdin)
    answer = await request("process", "run", command=command, directory=directory, timeout=timeout, **given)
    stdout, stderr = (_bytes(answer, name).decode(errors="replace") for name in ("stdout", "stderr"))
    output = Output(answer.get("status", 0), stdout, stderr)
    if check and output.status != 0:
        said = "".join(f": {line}" for line in stderr.strip().splitlines()[-1:])
        raise RequestError("failed", f"{command[0]} exited with status {output.status}{said}")
    return output


async def query(database: str, sql: str, *parameters: object) -> list[dict[str, Any]]:
    """Reads from an SQLite file or a PostgreSQL server. `parameters` stand for `$1`, `$2` and so on."""
    answer = await request("sql", "query", database=database, query=sql, parameters=parameters)
    names = [column if isinstance(column, str) else column["name"] for column in answer.get("columns", ())]
    if len(set(names)) < len(names):
        raise ValueError(f"two of the columns {names} have one name; rename one with `as`")
    rows: Sequence[Sequence[Any]] = answer.get("rows", ())
    return [dict(zip(names, row, strict=True)) for row in rows]


async def execute(database: str, sql: str, *parameters: object) -> int:
    """Changes a database, in one transaction, and returns how many rows that changed."""
    answer = await request("sql", "execute", database=database, query=sql, parameters=parameters)
    return int(answer.get("changed", 0))


async def notify(text: str, *, bell: bool = False) -> None:
    """Shows a notice to everyone. It needs the capability `host`."""
    await request("host", "notify", text=text, bell=bell)


def _given(args: Mapping[str, object]) -> dict[str, object]:
    # Storage can hold a null, so there it is not the same as no value.
    return {name: value for name, value in args.items() if value is not None or name == "value"}


def _field(name: str, data: str | bytes) -> dict[str, str]:
    try:
        return {name: data if isinstance(data, str) else data.decode()}
    except UnicodeDecodeError as error:
        return {name + "Base64": base64.b64encode(error.object).decode()}


def _bytes(answer: connection.Message, name: str) -> bytes:
    if name + "Base64" in answer:
        return base64.b64decode(answer[name + "Base64"])
    # A stub may give an object or a list, which stands for its JSON.
    data = answer.get(name, "")
    return (data if isinstance(data, str) else connection.as_json(data)).encode()
