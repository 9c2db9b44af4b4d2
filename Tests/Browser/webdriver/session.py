"""One browser, and the driver that it is spoken to through."""

import json
import os
import shutil
import signal
import socket
import subprocess
from http.client import HTTPConnection
from typing import Any

from .waiting import PATIENCE_MS, eventually


def launch_details(engine: str) -> tuple[list[str], dict[str, Any]]:
    """The driver's command, and the capabilities to ask of it."""
    if engine == "firefox":
        binary = shutil.which("firefox-esr") or shutil.which("firefox")
        options = {"binary": binary, "args": ["-headless"]}
        return ["geckodriver", "--websocket-port=0"], {"moz:firefoxOptions": options}
    if engine == "webkit":
        return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", "WebKitWebDriver"], {}
    raise ValueError(f"unknown engine {engine!r}; there are chromium, firefox and webkit")


class Session:
    def __init__(self, engine: str) -> None:
        command, capabilities = launch_details(engine)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.driver = subprocess.Popen(
            [*command, f"--port={self.port}"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.path = "/session"
        try:
            eventually(self._is_listening)
            wanted = {"alwaysMatch": {**capabilities, "timeouts": {"script": PATIENCE_MS}}}
            self.path += "/" + self.call("", {"capabilities": wanted})["sessionId"]
        except BaseException:
            self._end_driver()
            raise
        self.window = self.call("/window")
        # Opening a window takes longer than most tests, so they are used again.
        self.idle_windows = [self.window]

    def call(self, path: str, body: Any = None, method: str | None = None) -> Any:
        link = HTTPConnection("127.0.0.1", self.port)
        content = None if body is None else json.dumps(body)
        verb = method or ("GET" if body is None else "POST")
        link.request(verb, self.path + path, content, {"Content-Type": "application/json"})
        reply = link.getresponse()
        value = json.load(reply)["value"]
        link.close()
        assert reply.status == 200, f"{value['error']}: {value['message']}"
        return value

    def take_window(self) -> str:
        if self.idle_windows:
            return self.idle_windows.pop()
        return self.call("/window/new", {"type": "window"})["handle"]

    def switch_to(self, window: str) -> None:
        if window != self.window:
            self.call("/window", {"handle": window})
            self.window = window

    def close(self) -> None:
        try:
            self.call("", method="DELETE")
        finally:
            self._end_driver()

    def _is_listening(self) -> bool:
        assert self.driver.poll() is None, f"{self.driver.args} has ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _end_driver(self) -> None:
        if self.driver.poll() is None:
            os.killpg(self.driver.pid, signal.SIGTERM)
        self.driver.wait()
