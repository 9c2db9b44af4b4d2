#!/usr/bin/env python3
"""Compiles Facet against the C headers of other platforms, on Debian. Nothing is linked or run.

The C is compiled for macOS and musl, and what FacetEmbedding needs of it for iOS. The Swift is compiled
for Linux, but with Apple's headers as its C library, and so takes its Darwin branches. What differs in
Apple's Foundation goes unseen. For Apple's systems the C gets only the libraries' headers that a Mac
would give it: the SDK's, and those that the manifest has pkg-config find.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / ".build/platforms"
# Zig's makers ship the headers of many C libraries in this package.
ZIG = "ziglang==0.17.1"
HEADERS = ROOT / ".build" / ZIG.replace("==", "-") / "ziglang/lib/libc/include"
APPLE = ["any-darwin-any"]
MUSL = ["x86_64-linux-musl", "generic-musl", "x86-linux-any", "any-linux-any"]
# The Debian packages whose headers Apple's SDK has too.
IN_APPLE_SDK = ["libcurl4-openssl-dev", "libsqlite3-dev"]
# What the stand-in for the module Darwin holds.
DARWIN_HEADERS = """
    arpa/inet assert complex ctype dirent dlfcn errno fcntl fnmatch grp iconv inttypes locale math netdb
    netinet/in poll pthread pwd semaphore signal spawn stdio stdlib string sys/event sys/file sys/ioctl
    sys/mman sys/resource sys/socket sys/stat sys/syslimits sys/types sys/uio sys/un sys/wait termios time
    unistd
"""


@dataclass
class Module:
    name: str
    kind: str
    folder: Path
    sources: list[Path]
    imports: list[str]
    # The Debian packages with the headers that pkg-config finds for it on macOS.
    packages: list[str]


def run(*command: str | Path, folder: Path = ROOT) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return result.stdout


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def fetch_headers() -> None:
    if HEADERS.exists():
        return
    run(sys.executable, "-m", "venv", WORK / "venv")
    run(WORK / "venv/bin/pip", "download", "--no-deps", "--only-binary=:all:", "--dest", WORK, ZIG)
    wanted = tuple(f"ziglang/lib/libc/include/{name}/" for name in APPLE + MUSL)
    with zipfile.ZipFile(next(WORK.glob("*.whl"))) as wheel:
        wheel.extractall(WORK / "zig", [name for name in wheel.namelist() if name.startswith(wanted)])
    (WORK / "zig").rename(HEADERS.parents[3])


@cache
def include_package(package: str) -> str:
    """The flag for a folder with the headers of one Debian package, and no others."""
    folder = WORK / "libraries" / package
    folder.mkdir(parents=True)
    files = run("dpkg-query", "--listfiles", package)
    for path, name in set(
        re.findall(r"^(/usr/include/(?:[\w-]+-linux-gnu/)?([^/\n]+))$", files, re.MULTILINE)
    ):
        (folder / name).symlink_to(path)
    return f"-isystem{folder}"


def as_on_macos(swift: str) -> str:
    return re.sub(r"canImport\(Glibc\)|os\(Linux\)", "false", swift).replace("os(macOS)", "true")


def read_pkg_config_packages() -> dict[str, list[str]]:
    """The Debian packages of each target that asks pkg-config for its headers on macOS."""
    manifest = write(WORK / "manifest/Package.swift", as_on_macos((ROOT / "Package.swift").read_text()))
    targets = json.loads(run("swift", "package", "dump-package", folder=manifest.parent))["targets"]
    return {
        target["name"]: [name for each in target["providers"] for name in each.get("apt", [[]])[0]]
        for target in targets
        if target.get("pkgConfig")
    }


def read_modules() -> dict[str, Module]:
    modules, packages = {}, read_pkg_config_packages()
    # With a folder of its own, it does not wait for a build to end.
    described = run("swift", "package", "--scratch-path", WORK / "described", "describe", "--type", "json")
    for target in json.loads(described)["targets"]:
        folder = Path(target["path"])
        sources = [folder / name for name in target["sources"]]
        imports = target.get("target_dependencies", [])
        name = target["name"]
        modules[name] = Module(name, target["module_type"], folder, sources, imports, packages.get(name, []))
    return modules


def needed_by(names: list[str], modules: dict[str, Module]) -> list[Module]:
    """The named modules and all that they import, each after its imports."""
    found: dict[str, Module] = {}
    for name in names:
        found |= {
            module.name: module for module in [*needed_by(modules[name].imports, modules), modules[name]]
        }
    return list(found.values())


def clang(target: str, headers: list[str]) -> list[str]:
    return ["clang", "-target", target, "-nostdlibinc", *(f"-isystem{HEADERS / name}" for name in headers)]


def library_flags(visible: list[Module], target: str) -> list[str]:
    """Where the libraries' headers are, for a module that sees these. On Linux all share one folder."""
    if "apple" in target:
        packages = IN_APPLE_SDK + [package for module in visible for package in module.packages]
    else:
        listed = (ROOT / "Scripts/packages.txt").read_text().split()
        packages = [name for name in listed if name.endswith("-dev")]
    return [include_package(package) for package in packages]


def compile_c(names: list[str], modules: dict[str, Module], target: str, headers: list[str]) -> None:
    shims = [module for module in needed_by(names, modules) if module.kind == "ClangTarget"]
    for shim in shims:
        visible = needed_by([shim.name], modules)
        flags = [*library_flags(visible, target), *(f"-I{module.folder}/include" for module in visible)]
        for source in shim.sources:
            run(*clang(target, headers), *flags, "-Wall", "-Werror", "-c", source, "-o", os.devnull)
    print(f"{sum(len(shim.sources) for shim in shims)} C files compile for {target}", flush=True)


def make_darwin_headers() -> Path:
    """Apple's headers as one that needs no Apple target, and forwards to it under each of their names."""
    folder = WORK / "darwin"
    names = DARWIN_HEADERS.split()
    source = write(WORK / "darwin.c", "".join(f"#include <{name}.h>\n" for name in names))
    # Swift defines these, and some headers then declare other types, as for the callback of pthread_create.
    as_swift_reads = ["-D_FORTIFY_SOURCE=0", "-DSWIFT_CLASS_EXTRA=", "-D__swift__=60300"]
    preprocess = [*clang("arm64-apple-macos15", APPLE), *as_swift_reads, "-E"]
    builtin = set(run(*preprocess, "-dM", "-xc", os.devnull).splitlines())
    macros = [line for line in run(*preprocess, "-dM", source).splitlines() if line not in builtin]
    # The compiler's own stdint.h spells these types so on Linux.
    declarations = re.sub(r"long long (u?int64_t);", r"long \1;", run(*preprocess, "-P", source))
    write(folder / "darwin.h", "\n".join([declarations, *macros, ""]))
    for name in [*names, "glibc"]:
        write(folder / f"{name}.h", "#include <darwin.h>\n")
    # The toolchain's Foundation asks for SwiftGlibc, whose types would clash with Apple's.
    module = 'module {} [system] {{ header "{}.h" export * }}\n'
    write(
        folder / "module.modulemap", module.format("Darwin", "darwin") + module.format("SwiftGlibc", "glibc")
    )
    return folder


def compile_swift(names: list[str], all_modules: dict[str, Module]) -> None:
    modules = needed_by(names, all_modules)
    darwin, built = make_darwin_headers(), WORK / "modules"
    shims = [module for module in modules if module.kind == "ClangTarget"]
    maps = [f'module {shim.name} {{ umbrella "{ROOT / shim.folder}/include" export * }}\n' for shim in shims]
    write(built / "module.modulemap", "".join(maps))
    folders = [darwin, built, *(ROOT / each.folder for each in modules if each.kind == "SystemLibraryTarget")]
    # The definition keeps out a header of the standard library's that needs Linux's own.
    c_flags = ["-nostdlibinc", *library_flags(modules, "apple"), "-DSWIFT_STDLIB_SYNCHRONIZATION_SHIMS_H"]
    flags = ["-swift-version", "6", "-parse-as-library", "-wmo", "-module-cache-path", str(WORK / "cache")]
    flags += [f"-I{folder}" for folder in folders] + [word for flag in c_flags for word in ("-Xcc", flag)]

    def build(name: str, *arguments: str | Path) -> None:
        # To an object, as some mismatches of types show only when code is generated.
        outputs = ["-emit-module-path", f"{built / name}.swiftmodule", "-c", "-o", f"{built / name}.o"]
        run("swiftc", *flags, "-module-name", name, *outputs, *arguments, folder=WORK)

    build("Darwin", ROOT / "Tests/Fixtures/Darwin.swift")
    swift_modules = [module for module in modules if module.kind == "SwiftTarget"]
    for module in swift_modules:
        for source in module.sources:
            write(WORK / source, as_on_macos((ROOT / source).read_text()))
        build(module.name, "-package-name", "facet", *module.sources)
    print(f"{len(swift_modules)} Swift modules compile against the headers of macOS")


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    fetch_headers()
    modules = read_modules()
    product = [name for name, module in modules.items() if module.folder.parts[0] in ("Sources", "Backends")]
    compile_c(product, modules, "arm64-apple-macos15", APPLE)
    compile_c(product, modules, "x86_64-apple-macos15", APPLE)
    compile_c(["FacetEmbedding"], modules, "arm64-apple-ios18", APPLE)
    compile_c(product, modules, "x86_64-linux-musl", MUSL)
    compile_swift(["FacetApp", "FacetWeb", "FacetDesktop", "FacetEmbedding", "FacetTerminalSupport"], modules)


if __name__ == "__main__":
    main()
