"""Drives the counter over the JSON protocol: python3 client.py facet --no-state"""

import json
import subprocess
import sys
from typing import Any


class Facet:
    """A running Facet. It prints each change that it is told of."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            [*command, "--backend", "json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.last_id = 0

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        self.last_id += 1
        request = {"jsonrpc": "2.0", "id": self.last_id, "method": method}
        print(json.dumps(request | {"params": params}), file=self.process.stdin)
        self.process.stdin.flush()
        for message in map(json.loads, self.process.stdout):
            if message.get("method") == "changed":
                print("changed:", json.dumps(message["params"]["patch"]))
            elif "error" in message:
                raise RuntimeError(message["error"]["message"])
            elif "result" in message:
                return message["result"]
        raise RuntimeError(f"Facet exited with status {self.process.wait()}")

    def close(self) -> int:
        self.process.communicate()
        return self.process.returncode


if __name__ == "__main__":
    facet = Facet(sys.argv[1:] or ["facet"])
    facet.call("subscribe", feature="counter", view=False)
    facet.call("send", feature="counter", action="set", args={"value": 41})
    facet.call("send", feature="counter", action="increment")
    print("count:", facet.call("get", feature="counter")["state"]["count"])
    sys.exit(facet.close())
