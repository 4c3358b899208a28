"""What a result takes along when it is pickled, in place of its run."""

import pickle
import zlib
from typing import Any, NoReturn

from ..errors import NewwordError
from ..lexicon.lexicon import Lexicon, load_lexicon
from ..plugin.descriptors import Sink
from .run import Run


class DepartedRun:
    """A run's settings and summary, and the sinks that can travel. The text stays behind."""

    def __init__(self, run: Run) -> None:
        self.settings = run.settings
        self.tally = run.tally
        self.read = run.read
        self.registry = run.registry.keeping(sink for sink in run.registry.all(Sink) if _travels(sink))

    @property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.settings.dict)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        raise NewwordError("this result was pickled without its text: slice it before it is sent, and leave it open")


class Packed:
    """A value that is kept compressed until it is needed."""

    def __init__(self, value: object) -> None:
        self._content = zlib.compress(pickle.dumps(value))

    def unpack(self) -> Any:
        return pickle.loads(zlib.decompress(self._content))


def _travels(sink: Sink) -> bool:
    try:
        pickle.dumps(sink)
    except (pickle.PicklingError, AttributeError, TypeError):  # a lambda, or a function defined within another
        return False
    return True
