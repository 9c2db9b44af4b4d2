"""Checks how upgrade steps are read, and that the check of the release fails when it should."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

from check_release import Checker, write
from upgrade_steps import Upgrade


def upgrade(step=""):
    return Upgrade(f"## Unreleased\n### Upgrading from 1.0\n#### A step\n{step}\n### Added\n## 1.0 (`abc`)\n")


def diff(*lines):
    return "\n".join(["```diff", *lines, "```"])


class StepTests(unittest.TestCase):
    def test_whole_words_are_replaced_however_they_are_spaced(self):
        steps = upgrade(diff("-import Old", "+import New"))
        self.assertEqual(steps.apply("import  Old\nimport Older"), "import New\nimport Older")

    def test_an_ellipsis_keeps_what_it_stands_for(self):
        steps = upgrade(diff("-old(…, to: …)", "+new(…, …)", "-run …", "+run --live …"))
        self.assertEqual(steps.apply("old(a, to: b)\nrun c d\ne"), "new(a, b)\nrun --live c d\ne")

    def test_an_added_line_is_indented_as_its_neighbour_is(self):
        steps = upgrade(diff("   plugin: a", "+  live: true", "", "-.gone()"))
        self.assertEqual(steps.apply("    plugin: a\nb.gone()"), "    plugin: a\n    live: true\nb")

    def test_a_line_with_no_place_is_refused(self):
        self.assertRaisesRegex(ValueError, "A step", upgrade, diff("+live: true"))

    def test_an_update_covers_only_what_it_names(self):
        lines = upgrade("Run `facet test --update`, which rewrites the lines\nthat show `undo` or `redo`.")
        self.assertEqual(lines.unexplained("a\nquit", "b\nredo quit"), ["-a", "+b"])
        screens = upgrade("Run `facet test --update`, which rewrites the snapshots that show `Chart`.")
        self.assertEqual(screens.unexplained("Chart\na", "Chart\nb"), [])
        self.assertEqual(screens.unexplained("Table\na", "Table\nb"), ["-a", "+b"])
        gains = upgrade("Run `facet test --update`, which rewrites the snapshots that gain `>`.")
        self.assertEqual(gains.unexplained("a\nb", "> a\n  b"), [])
        self.assertEqual(gains.unexplained("> a", "> b"), ["-> a", "+> b"])


class BreakTests(unittest.TestCase):
    """Each gives the real `facet` what an imagined release accepted, first with no step and then with one."""

    def assert_needs(self, step, files, check):
        for steps, count in [(upgrade(), 1), (upgrade(step), 0)]:
            with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as report:
                checker = Checker(Path(folder), steps)
                for name, text in files.items():
                    write(checker.folder / name, text)
                checker.upgrade_files()
                check(checker)
                self.assertEqual(len(checker.failures), count, report.getvalue())

    def assert_page_needs(self, step, page):
        self.assert_needs(step, {"a.md": page}, lambda checker: checker.check_page(checker.folder / "a.md"))

    def test_a_renamed_setting(self):
        config = "```yaml\nfeatures: {counter: {settings: {stride: 2}}}\n```"
        self.assert_page_needs(diff("-stride: …", "+step: …"), config)

    def test_a_changed_result(self):
        flow = "```yaml\nconfig: {features: {counter: }}\nsteps: [see: 'Total: 0']\n```"
        self.assert_page_needs(diff("-Total", "+Count"), flow)

    def test_a_changed_answer(self):
        transcript = (
            '→ {"jsonrpc":"2.0","id":1,"method":"get","params":{"feature":"counter"}}\n'
            '← {"jsonrpc":"2.0","id":1,"result":{"state":{"total":0}}}\n'
        )
        page = f"```yaml\nfeatures: {{counter: }}\n```\n```text\n{transcript}```"
        self.assert_page_needs(diff('-"total"', '+"count"'), page)

    def test_a_changed_snapshot(self):
        files = {
            "a/a.flow.yaml": "config: {features: {counter: }}\nsize: 20x1\nsteps: [snapshot: start]",
            "a/a.start.txt": "Total: 0\n",
        }
        step = "Run `facet test --update`, which rewrites the lines that show `Total`."
        self.assert_needs(step, files, lambda checker: checker.check_flows("a"))
