"""Writes a plugin in a temporary folder, and runs it in the real binary."""

import itertools
import json
import os
import subprocess
import time
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
SDK = ROOT / "SDKs/Python"
FACET = os.environ.get("FACET", ROOT / ".build/debug/facet")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


class Client:
    """Facet on its JSON backend, with one feature."""

    def __init__(self, project, arguments, feature):
        self.feature, self.news, self.ids = feature, [], itertools.count(1)
        command = [FACET, "--backend", "json", "--no-state", "--log", "log", *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=project.root, env=project.env, text=True, **pipes)

    def post(self, method, **params):
        id = next(self.ids)
        request = {
            "jsonrpc": "2.0",
            "id": id,
            "method": method,
            "params": {"feature": self.feature, **params},
        }
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return id

    def call(self, method, **params):
        """The result, or the error's message."""
        id = self.post(method, **params)
        for message in map(json.loads, self.process.stdout):
            if message.get("id") == id:
                return message["error"]["message"] if "error" in message else message["result"]
            self.news.append(message)
        raise EOFError

    def send(self, action, **args):
        return self.call("send", action=action, args=args, wait=True)

    @property
    def state(self):
        return self.call("get", wait=True)["state"]

    def comes_to_show(self, text):
        return eventually(lambda: text in json.dumps(self.call("get")["view"]))


class Project:
    def __init__(self, root):
        self.root, self.clients = root, []
        (root / "tmp").mkdir()
        self.env = {"PATH": os.environ["PATH"], "HOME": str(root), "TMPDIR": str(root / "tmp")}

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text))

    def program(self, source):
        self.write("plugins/p/main.py", f"from facet import *\n{dedent(source)}\nP().run()\n")

    def plugin(self, source, manifest=""):
        """`source` defines the class P."""
        self.program(source)
        self.write("plugins/p/plugin.yaml", f"id: p\ncommand: [python3, -B, main.py]\n{dedent(manifest)}")
        self.write("config.yaml", "{plugin_paths: [plugins], features: {p: }}")
        if not (link := self.root / "plugins/p/facet").exists():
            link.symlink_to(SDK / "facet")

    def facet(self, *arguments, cwd="."):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL}
        return subprocess.run([FACET, *arguments], cwd=self.root / cwd, env=self.env, text=True, **output)

    def play(self, flow):
        self.write("a.flow.yaml", f"config: config.yaml\ntimeout: 60s\n{dedent(flow)}")
        return self.facet("test", "a.flow.yaml", "--log", "log")

    def passes(self, flow):
        result = self.play(flow)
        assert result.returncode == 0, result.stdout

    def start(self, *arguments, feature="p"):
        self.clients.append(Client(self, arguments, feature))
        return self.clients[-1]

    def connect(self):
        return self.start("--config", "config.yaml")


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    yield project
    for client in project.clients:
        client.process.terminate()
        client.process.wait()
