import gc
import signal
import sys
from types import SimpleNamespace

import pytest

from jieba_newword.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """The command within this process, which is far quicker than starting it."""
    monkeypatch.chdir(tmp_path)
    for module, name in ((signal, "signal"), (gc, "freeze"), (gc, "set_threshold")):  # the process is not ours to tune
        monkeypatch.setattr(module, name, lambda *_: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["jieba-newword", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=exit.value.code, out=out, err=err)

    return run
