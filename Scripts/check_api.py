#!/usr/bin/env python3
"""Reports what breaks the public API of the library products. Usage: Scripts/check_api.py COMMIT

SwiftPM's own command takes `package` and SPI declarations for API, so this runs the digester itself.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

WORK = Path(".build/api").resolve()


def output(*command: str | Path, folder: Path = Path()) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"check-api: {command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def export(commit: str) -> Path:
    """The files of a commit. They are kept, so that it is built only once."""
    name = output("git", "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}").strip()
    folder = WORK / name
    if not folder.exists():
        output("git", "clone", "--quiet", "--shared", "--no-checkout", ".", folder)
    output("git", "checkout", "--quiet", "--detach", name, folder=folder)
    return folder


def public_part(node: dict[str, Any]) -> dict[str, Any]:
    for key in node.keys() & {"children", "accessors"}:
        kept = (part for part in node[key] if not part.get("isInternal") and "spi_group_names" not in part)
        node[key] = [public_part(part) for part in kept]
    return node


def describe(package: Path, label: str) -> dict[str, Path]:
    """Builds a package, and writes down the public declarations of each of its libraries."""
    output("swift", "build", folder=package)
    build = Path(output("swift", "build", "--show-bin-path", folder=package).strip())
    # The manifest tool has its own copy of some modules.
    maps = [path for path in build.glob("FacetC*.build/module.modulemap") if "-tool" not in path.parent.name]
    maps += package.resolve().glob("Sources/**/module.modulemap")
    search = [part for path in maps for part in ("-Xcc", f"-fmodule-map-file={path}")]
    products = json.loads(output("swift", "package", "dump-package", folder=package))["products"]
    paths = {}
    for module in (
        name for product in products if "library" in product["type"] for name in product["targets"]
    ):
        path = paths[module] = WORK / f"{module}.{label}.json"
        dump = ["-dump-sdk", "-abort-on-module-fail", "-module", module]
        output("swift-api-digester", *dump, "-I", build / "Modules", *search, "-o", path)
        description = json.loads(path.read_bytes())
        public_part(description["ABIRoot"])
        path.write_text(json.dumps(description))
    return paths


def breaks(old: Path, new: Path | None) -> list[str]:
    if new is None:
        return ["The product has been removed"]
    report = WORK / "report.txt"
    output("swift-api-digester", "-diagnose-sdk", "-input-paths", old, "-input-paths", new, "-o", report)
    return [line for line in report.read_text().splitlines() if line and not line.startswith("/*")]


def main(commit: str) -> int:
    WORK.mkdir(parents=True, exist_ok=True)
    old, new = describe(export(commit), "old"), describe(Path(), "new")
    found = [f"{module}: {line}" for module, path in old.items() for line in breaks(path, new.get(module))]
    print("\n".join(found) or f"Nothing in the {len(old)} libraries has broken since {commit}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
