"""Plays a transcript of the protocol against a server. Usage: replay.py TRANSCRIPT COMMAND...

`→` is the client and `←` the server. The server must say all that it said then, but for what is not promised:
it may add fields, reword messages, generate other node ids and samples, and reach a state by other patches.
"""

import itertools
import json
import signal
import subprocess
import sys
from pathlib import Path

import jsonpatch


def covers(found, expected, key=None):
    if key in ("message", "description") or (key == "id" and str(expected).startswith("/")):
        return type(found) is type(expected)
    if isinstance(expected, dict) and isinstance(found, dict):
        return all(name in found and covers(found[name], part, name) for name, part in expected.items())
    if isinstance(expected, list) and isinstance(found, list):
        if key == "required":
            return set(expected) <= set(found)
        return len(found) == len(expected) and all(map(covers, found, expected))
    return found == expected


class Listener:
    """What a client knows from one server's messages."""

    def __init__(self, requests):
        self.requests, self.messages, self.features, self.seqs = requests, [], {}, {}

    def hear(self, message):
        single = message if isinstance(message, dict) else {}
        request = self.requests.get(single.get("id"), {}) if "result" in single else {}
        if single.get("method") == "changed":
            feature, patch = single["params"]["feature"], single["params"]["patch"]
            self.seqs[feature] += 1
            assert single["params"]["seq"] == self.seqs[feature], f"a gap in seq: {message}"
            self.features[feature] = jsonpatch.apply_patch(self.features[feature], patch)
            return
        if request.get("method") == "subscribe":
            self.features[request["params"]["feature"]] = single["result"]
            self.seqs[request["params"]["feature"]] = single["result"]["seq"]
        if request.get("method") == "samples":
            message["result"] = [type(sample).__name__ for sample in message["result"]]
        self.messages.append(message)


def main(path, *command):
    signal.alarm(100)  # Only to end a run in which a message never comes.
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    requests = {}
    then, now = Listener(requests), Listener(requests)
    lines = Path(path).read_text("utf-8").splitlines()
    for arrow, group in itertools.groupby(lines, lambda line: line[0]):
        texts = [line[2:] for line in group]
        if arrow == "→":
            for text in texts:
                print(text, file=server.stdin, flush=True)
                print("→", text, flush=True)
                if '"method"' in text and "id" in (request := json.loads(text)):
                    requests[request["id"]] = request
            continue
        for text in texts:
            then.hear(json.loads(text))
        # Changes come before the answer that they belong to. Any others are waited for.
        ends_with_change = '"method":"changed"' in texts[-1]
        while len(now.messages) < len(then.messages) or (
            ends_with_change and not covers(now.features, then.features)
        ):
            now.hear(json.loads(server.stdout.readline()))
        while then.messages:
            expected = then.messages.pop()
            assert any(covers(m, expected) for m in now.messages), (
                f"expected {expected}\nfound {now.messages}"
            )
        now.messages.clear()
        assert covers(now.features, then.features), f"expected {then.features}\nfound {now.features}"
    rest, _ = server.communicate()
    assert (server.returncode, rest) == (0, ""), f"it ended with {server.returncode}, after {rest!r}"


if __name__ == "__main__":
    main(*sys.argv[1:])
