"""Follows a long random run with an outside JSON Patch library.

A second Facet, which has no subscriber, gets the same requests: after each, both
must `get` what the patches add up to. Prints how often each operation was seen.
"""

import collections
import json
import random
import subprocess
import sys

import jsonpatch

FEATURES = ["todo", "counter"]
TITLES = ["Milk", "a/b~c", "你好 😀", 'say "\\"', "é", "e\u0301", " ", "x\ny"]
seen = collections.Counter()


class Facet:
    def __init__(self):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(sys.argv[2:], stdin=pipe, stdout=pipe)
        self.mirrors = {}
        self.seqs = {}

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        while "method" in (message := json.loads(self.process.stdout.readline())):
            self.apply(**message["params"])
        return message.get("result")

    def subscribe(self, feature):
        self.mirrors[feature] = self.call("subscribe", feature=feature)
        self.seqs[feature] = self.mirrors[feature].pop("seq")

    def apply(self, feature, seq, patch):
        self.seqs[feature] += 1
        assert seq == self.seqs[feature]
        jsonpatch.apply_patch(self.mirrors[feature], patch, in_place=True)
        seen.update(operation["op"] for operation in patch)


def nodes(node):
    yield node
    for child in node["children"]:
        yield from nodes(child)


def random_event(view):
    events = []
    for node in nodes(view):
        window = {"start": random.randrange(6), "count": random.randrange(1, 12)}
        offered = {
            "button": [("press", None)],
            "toggle": [("change", not node["props"].get("isOn"))],
            "textField": [("change", random.choice(TITLES)), ("submit", None)],
            "picker": [("select", random.randrange(3))],
            "list": [("window", window), ("select", random.randrange(8))],
        }
        if node["id"] != "auto":  # A timer would make the two runs differ.
            events += [(node["id"], *each) for each in offered.get(node["kind"], [])]
    return dict(zip(["target", "type", "value"], random.choice(events), strict=True))


def random_action(state):
    if "items" not in state:
        return {"action": "set", "args": {"value": random.getrandbits(64) - 2**63}}
    weights = {"add": 8, "toggle": 4, "rename": 2, "remove": 3, "nextFilter": 1}
    item = random.choice(state["items"] or [{"id": 0}])
    return {
        "action": random.choices(list(weights), list(weights.values()))[0],
        "args": {"id": item["id"], "title": random.choice(TITLES)},
    }


random.seed(1)
followed, twin = Facet(), Facet()
for name in FEATURES:
    followed.subscribe(name)
for step in range(int(sys.argv[1])):
    name = random.choices(FEATURES, [9, 1])[0]
    mirror = followed.mirrors[name]
    if random.random() < 0.5:
        method, params = "event", random_event(mirror["view"])
    else:
        method, params = "send", random_action(mirror["state"])
    for facet in (followed, twin):
        facet.call(method, feature=name, **params)
    for facet in (twin, followed):
        assert mirror == facet.call("get", feature=name), (step, method, params)
for facet in (followed, twin):
    facet.process.communicate()
    assert facet.process.returncode == 0
print(json.dumps(seen))
