"""Plays a transcript of the protocol against a server.

`→` is the client and `←` the server. The server must say all that it said then, but for what is not promised:
it may add fields and notifications, reword messages, generate other node ids and samples, and reach a state
by other patches.
"""

import itertools
import json
import subprocess
import threading
from typing import Any

import jsonpatch  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Only a server that never says what it should is waited for this long.
PATIENCE_SECONDS = 60


class Mismatch(Exception):
    """The server did not say what the transcript has."""


def covers(found: Any, expected: Any, key: str | None = None) -> bool:
    if key in ("message", "description") or (key == "id" and str(expected).startswith("/")):
        return type(found) is type(expected)
    if isinstance(expected, dict) and isinstance(found, dict):
        return all(name in found and covers(found[name], part, name) for name, part in expected.items())
    if isinstance(expected, list) and isinstance(found, list):
        if key == "required":
            return set(expected) <= set(found)
        return len(found) == len(expected) and all(map(covers, found, expected))
    return bool(found == expected)


def is_answer(message: Any) -> bool:
    return isinstance(message, dict) and "method" not in message and message.get("id") is not None


class Listener:
    """What a client knows from one server's messages."""

    def __init__(self, requests: dict[Any, Any]) -> None:
        self.requests = requests
        self.messages: list[Any] = []
        self.features: dict[str, Any] = {}
        self.seqs: dict[str, int] = {}

    def hear(self, message: Any) -> None:
        single = message if isinstance(message, dict) else {}
        request = self.requests.get(single.get("id"), {}) if "result" in single else {}
        if single.get("method") == "changed":
            feature, patch = single["params"]["feature"], single["params"]["patch"]
            self.seqs[feature] += 1
            if single["params"]["seq"] != self.seqs[feature]:
                raise Mismatch(f"a gap in seq: {message}")
            self.features[feature] = jsonpatch.apply_patch(self.features[feature], patch)
            return
        if request.get("method") == "subscribe":
            self.features[request["params"]["feature"]] = single["result"]
            self.seqs[request["params"]["feature"]] = single["result"]["seq"]
        if request.get("method") == "samples":
            message["result"] = [type(sample).__name__ for sample in message["result"]]
        self.messages.append(message)

    def contradicts(self, other: "Listener") -> bool:
        """Whether both have an answer to one request, and they differ. Nothing later can mend that."""
        return any(
            is_answer(own) and is_answer(each) and own["id"] == each["id"] and not covers(own, each)
            for own in self.messages
            for each in other.messages
        )

    def lacks(self, other: "Listener") -> list[Any]:
        """What the other knows, and this one does not."""
        unheard = [each for each in other.messages if not any(covers(own, each) for own in self.messages)]
        return unheard + ([] if covers(self.features, other.features) else [other.features])


def play(transcript: str, server: "subprocess.Popen[str]") -> None:
    assert server.stdin and server.stdout
    watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
    watchdog.start()
    requests: dict[Any, Any] = {}
    then, now = Listener(requests), Listener(requests)
    try:
        for arrow, group in itertools.groupby(filter(None, transcript.splitlines()), lambda line: line[0]):
            for text in (line[2:] for line in group):
                if arrow == "←":
                    then.hear(json.loads(text))
                    continue
                print(text, file=server.stdin, flush=True)
                if '"method"' in text and "id" in (request := json.loads(text)):
                    requests[request["id"]] = request
            while lacking := now.lacks(then):
                if now.contradicts(then) or not (line := server.stdout.readline()):
                    raise Mismatch(f"expected {lacking}\nfound {now.messages}\nwith {now.features}")
                now.hear(json.loads(line))
            then.messages.clear()
            now.messages.clear()
        server.communicate()
        if server.returncode != 0:
            raise Mismatch(f"the server ended with {server.returncode}")
    finally:
        watchdog.cancel()
        server.kill()
