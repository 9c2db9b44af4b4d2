"""A flow's `fixtures`."""

import pytest

APPENDER = """
class P(Plugin):
    def action_add(self):
        with open(self.settings.get("file", "data.txt"), "a+") as file:
            file.write("+")
            file.seek(0)
            assert (text := file.read()).startswith("seed")
            return text
"""
ACTIONS = "actions: {add: }\n"
STEPS = "steps: [{send: {action: add, reply: seed+}}, restart, {send: {action: add, reply: seed++}}]"


@pytest.mark.parametrize("path", ["data.txt", "seeds/data.txt", "link.txt"])
def test_each_run_has_a_fresh_copy_and_leaves_nothing(project, path):
    project.plugin(APPENDER, ACTIONS + f"settings: {{file: {{type: path, default: {path}}}}}")
    project.write("seeds/data.txt", "seed")
    project.write("data.txt", "seed")
    (project.root / "seeds/link.txt").symlink_to(project.root / "data.txt")
    for _ in range(2):
        project.passes(f"fixtures: seeds\n{STEPS}")
    result = project.facet("explore", "a.flow.yaml", "--process-plugins", "--steps", "30")
    assert result.returncode == 0, result.stdout
    assert [(project.root / name).read_text() for name in ["seeds/data.txt", "data.txt"]] == ["seed"] * 2
    assert list((project.root / "tmp").iterdir()) == []


def test_a_plugin_inside_them_runs_in_the_copy(project):
    project.plugin(APPENDER, ACTIONS)
    project.write("plugins/p/data.txt", "seed")
    project.passes(f"fixtures: plugins/p\n{STEPS}")
    assert (project.root / "plugins/p/data.txt").read_text() == "seed"


def test_live_commands_and_actions_work_in_the_copy(project):
    project.write("seeds/data.txt", "seed\n")
    project.write(
        "config.yaml",
        """
        features:
          command:
            settings: {run: cat data.txt}
            actions: {add: {key: a, run: 'echo more >> data.txt; echo home >> "$HOME/data.txt"'}}
        """,
    )
    project.passes("fixtures: seeds\nlive: [process]\nsteps: [{see: seed}, {press: a}, {see: [more, home]}]")
    assert (project.root / "seeds/data.txt").read_text() == "seed\n"
    assert not (project.root / "data.txt").exists()


def test_what_cannot_be_copied_is_reported(project):
    project.write("config.yaml", "features: {counter: }")
    project.write("seeds/a", "")
    steps = "steps: [{see: Count}]"
    assert "did you mean 'seeds'" in project.play(f"fixtures: seed\n{steps}").stdout
    assert "a folder" in project.play(f"fixtures: seeds/a\n{steps}").stdout
    (project.root / "seeds/loop").symlink_to(".")
    assert "leads to a folder that it is in" in project.play(f"fixtures: seeds\n{steps}").stdout
    assert list((project.root / "tmp").iterdir()) == []
