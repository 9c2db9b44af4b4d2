"""What is generated, installed and scaffolded."""

import json
import re
import subprocess
import sys

from conftest import SDK
from facet import ui
from facet.nodes import Drawing


def files_of(package):
    return {path.name: path.read_bytes() for path in package.iterdir() if path.is_file()}


def test_the_builders_are_current():
    subprocess.run([sys.executable, SDK / "generate_ui.py", "--check"], check=True)


def test_every_builder_takes_every_prop_and_event_of_its_kind():
    def snake_case(name):
        return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)

    catalogue = json.loads((SDK.parent / "nodes.json").read_text())
    for kind, entry in catalogue["kinds"].items():
        props = {name: name for name in entry["props"] + catalogue["common"]["props"] if name != "events"}
        events = sorted(entry["events"] + catalogue["common"]["events"])
        options = {snake_case(name): name for name in props} | {f"on_{snake_case(e)}": print for e in events}
        (node,) = Drawing(getattr(ui, snake_case(kind))(**options)).tree["children"]
        assert (node["kind"], node["props"]) == (kind, {**props, "events": events})


def test_pip_installs_it_whole_with_no_dependencies(tmp_path):
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path, SDK], check=True)
    assert [path.name.split("-")[0] for path in sorted(tmp_path.iterdir())] == ["facet", "facet_plugin"]
    assert files_of(tmp_path / "facet") == files_of(SDK / "facet")
    subprocess.run([sys.executable, "-S", "-c", "import facet"], cwd=tmp_path, check=True)


def test_what_new_writes_runs_unedited_and_is_well_typed(project):
    created = project.facet("new", "tea-timer", "--language", "python").stdout
    plugin = project.root / "tea-timer/Plugins/tea-timer"
    assert files_of(plugin / "facet") == files_of(SDK / "facet")
    test, explore = (line.split("#")[0].split()[1:] for line in created.splitlines()[-2:])
    for arguments in [test, ["test", "Flows"], [*explore, "--steps", "60"], ["--backend", "headless"]]:
        result = project.facet(*arguments, cwd="tea-timer")
        assert result.returncode == 0, result.stdout
    assert "Hello, Facet!" in result.stdout
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "main.py"], cwd=plugin, check=True)


def test_new_refuses_what_it_cannot_do(project):
    assert "did you mean 'python'" in project.facet("new", "a", "--language", "pyhton").stdout
    assert "cannot name a tool" in project.facet("new", "9", "--language", "python").stdout
    assert [path.name for path in project.root.iterdir()] == ["tmp"]


def test_the_admin_tool_is_short():
    assert len((SDK / "plugins/customers/main.py").read_text().splitlines()) <= 50
