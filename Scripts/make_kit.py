#!/usr/bin/env python3
"""make_kit.py CONFIGURATION [SWIFT_BUILD_FLAG...]: assembles .build/CONFIGURATION/facet-kit, for `facet dev`.

The kit is a package with every library product of Package.swift, prebuilt. Given the flags of `facet`,
it takes that build's objects, and compiles only the modules that `facet` does without. For Linux.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
TOOL, PLUGIN = "FacetManifestTool", "FacetManifestPlugin"
Target = dict[str, Any]

MANIFEST = """// swift-tools-version: 6.2
// Facet {version}, prebuilt for the compiler that kit.json names.
import PackageDescription

// Each product, with the system's libraries that it needs.
let products: [String: [String]] = [{products}
]

// Only a target with a source can have linker settings.
let linking = Set(products.values.joined()).sorted().map {{
  Target.target(
    name: "FacetLinking-\\($0)", path: "Linking/\\($0)", publicHeadersPath: ".",
    linkerSettings: [.linkedLibrary($0)])
}}

let package = Package(
  name: "Facet",
  products: products.sorted {{ $0.key < $1.key }}.map {{
    .library(name: $0, targets: ["FacetLibraries"] + $1.map {{ "FacetLinking-\\($0)" }})
  }} + [.plugin(name: "{plugin}", targets: ["{plugin}"])],
  targets: linking + [
    .binaryTarget(name: "FacetLibraries", path: "Libraries.artifactbundle"),
    .binaryTarget(name: "{tool}", path: "Tool.artifactbundle"),
    .plugin(name: "{plugin}", capability: .buildTool(), dependencies: ["{tool}"], path: "Plugin"),
  ]
)
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=True).stdout


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


class Package:
    """Facet's own, and one of its build folders."""

    def __init__(self, configuration: str, flags: list[str]) -> None:
        description = json.loads(output("swift", "package", "describe", "--type", "json"))
        self.command = ["swift", "build", "-c", configuration, *flags]
        self.folder = (CHECKOUT / ".build" / configuration).resolve()
        self.targets: dict[str, Target] = {target["name"]: target for target in description["targets"]}
        libraries = [product for product in description["products"] if "library" in product["type"]]
        self.products = {product["name"]: self.closure(product["targets"]) for product in libraries}
        self.modules = {name for modules in self.products.values() for name in modules}

    def closure(self, names: list[str]) -> set[str]:
        """The named modules and all that they import. A build plugin is no import."""
        found: set[str] = set()
        for name in names:
            if self.targets[name]["type"] != "plugin":
                found |= {name} | self.closure(self.targets[name].get("target_dependencies", []))
        return found

    def linked_libraries(self, modules: set[str]) -> list[str]:
        """Those that module maps name. The compiler links none that is behind an `internal import`."""
        targets = [self.targets[name] for name in sorted(modules)]
        maps = [CHECKOUT / t["path"] / "module.modulemap" for t in targets if t["type"] == "system-target"]
        return [name for path in maps for name in re.findall(r'link "(.+)"', path.read_text())]

    def build_missing(self) -> None:
        missing = self.modules - self.closure(["FacetCLI"])
        imported = {name for module in missing for name in self.closure([module]) - {module}}
        for name in sorted(missing - imported):
            subprocess.run([*self.command, "--target", name], cwd=CHECKOUT, check=True)

    def objects(self, target: Target) -> list[Path]:
        """Those of its present sources. The folder may also hold those of files that have gone."""
        folder = self.folder / f"{target['name']}.build"
        if target["module_type"] == "ClangTarget":
            return [folder / f"{source}.o" for source in target["sources"]]
        outputs = json.loads((folder / "output-file-map.json").read_text())
        return [Path(entry["object"]) for source, entry in outputs.items() if source]


def write_bundle(folder: Path, name: str, kind: str, variant: dict[str, Any]) -> None:
    triple = json.loads(output("swiftc", "-print-target-info"))["target"]["unversionedTriple"]
    artifact = {"type": kind, "version": "1.0.0", "variants": [{**variant, "supportedTriples": [triple]}]}
    write(folder / "info.json", json.dumps({"schemaVersion": "1.0", "artifacts": {name: artifact}}, indent=2))


def copy_interface(package: Package, target: Target, headers: Path) -> None:
    """Puts what an importer reads where the compiler finds it by the module's name."""
    name, source = target["name"], CHECKOUT / target["path"]
    if target["module_type"] == "SwiftTarget":
        for suffix in ("swiftmodule", "swiftdoc"):
            shutil.copy(package.folder / "Modules" / f"{name}.{suffix}", headers)
    elif target["module_type"] == "ClangTarget":
        shutil.copytree(source / "include", headers / name)
        write(headers / name / "module.modulemap", f'module {name} {{\n  umbrella "."\n  export *\n}}\n')
    else:
        shutil.copytree(source, headers / name)


def write_libraries(package: Package, bundle: Path) -> None:
    headers = bundle / "include"
    headers.mkdir(parents=True)
    targets = [package.targets[name] for name in sorted(package.modules)]
    with tempfile.TemporaryDirectory() as scratch:
        members = []
        for target in targets:
            copy_interface(package, target, headers)
            if target["type"] == "system-target":
                continue
            # One object a module, or a linker would drop conformances that are found only at run time.
            members.append(Path(scratch, f"{target['name']}.o"))
            output("ld.lld", "--relocatable", "-o", members[-1], *package.objects(target))
        output("ar", "rcsD", bundle / "libFacet.a", *members)
    # C headers include those of other modules by their bare names.
    paths = ["include", *sorted(f"include/{path.name}" for path in headers.iterdir() if path.is_dir())]
    variant = {"path": "libFacet.a", "staticLibraryMetadata": {"headerPaths": paths}}
    write_bundle(bundle, "FacetLibraries", "staticLibrary", variant)


def write_tool(package: Package, bundle: Path) -> None:
    bundle.mkdir()
    output("strip", "-o", bundle / TOOL, package.folder / f"{TOOL}-tool")
    write_bundle(bundle, TOOL, "executable", {"path": TOOL})


def write_manifest(package: Package, kit: Path, version: str) -> None:
    for library in package.linked_libraries(package.modules):
        write(kit / "Linking" / library / "empty.c", "// See Package.swift.\n")
    products = "".join(
        f'\n  "{name}": {json.dumps(package.linked_libraries(modules))},'
        for name, modules in package.products.items()
    )
    write(
        kit / "Package.swift", MANIFEST.format(version=version, products=products, tool=TOOL, plugin=PLUGIN)
    )


def digest(folder: Path) -> str:
    whole = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        whole.update(str(path.relative_to(folder)).encode() + (path.read_bytes() if path.is_file() else b""))
    return whole.hexdigest()


def main() -> None:
    package = Package(sys.argv[1], sys.argv[2:])
    package.build_missing()
    kit, draft = package.folder / "facet-kit", package.folder / "facet-kit.draft"
    shutil.rmtree(draft, ignore_errors=True)
    version = output(package.folder / "facet", "--version").split()[-1]

    write_libraries(package, draft / "Libraries.artifactbundle")
    write_tool(package, draft / "Tool.artifactbundle")
    shutil.copytree(CHECKOUT / package.targets[PLUGIN]["path"], draft / "Plugin")
    write_manifest(package, draft, version)
    label = {"version": version, "compiler": output("swift", "--version"), "digest": digest(draft)}
    write(draft / "kit.json", json.dumps(label, indent=2) + "\n")

    shutil.rmtree(kit, ignore_errors=True)
    draft.rename(kit)


if __name__ == "__main__":
    main()
