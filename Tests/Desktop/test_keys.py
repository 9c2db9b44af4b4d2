"""The table of keys that the terminal and the browser pass."""

import pytest
from key_table import TABLE, lay_out, play


@pytest.mark.parametrize("name", TABLE)
def test_in_a_window(name, launch, tmp_path, monkeypatch):
    lay_out(tmp_path, monkeypatch)
    play(name, launch(), tmp_path)
