#!/usr/bin/env python3
"""Reports what breaks the public API of the library products. Usage: Scripts/check_api.py COMMIT"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

BASELINES = Path(".build/api-baselines")


def without_package_declarations(node: dict[str, Any]) -> dict[str, Any]:
    for key in node.keys() & {"children", "accessors"}:
        node[key] = [without_package_declarations(part) for part in node[key] if not part.get("isInternal")]
    return node


def main(commit: str) -> int:
    command = ["swift", "package", "diagnose-api-breaking-changes", commit, "--baseline-dir", str(BASELINES)]
    # SwiftPM takes `package` declarations for API. So one run writes the baselines, and another compares
    # with what is public in them.
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    for path in BASELINES.glob("*/*.json"):
        baseline = json.loads(path.read_bytes())
        without_package_declarations(baseline["ABIRoot"])
        path.write_text(json.dumps(baseline))
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
