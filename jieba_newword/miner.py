"""`Miner`: the verbs, with what they need kept loaded."""

from typing_extensions import Unpack

from .options import Discovery, Loading, takes_keywords
from .verbs.audit import audit
from .verbs.discover import discover
from .verbs.evaluate import evaluate
from .verbs.explain import explain
from .verbs.hot import hot
from .verbs.keywords import keywords
from .verbs.learn import Learner
from .verbs.train import train


class MinerOptions(Loading, Discovery, total=False):
    """What to load, and defaults for the calls."""


class Miner(Learner):
    """Loads the plugins, the lexicon, the model and the word lists once, for any number of calls.

    Threads may share it.
    """

    @takes_keywords
    def __init__(self, **options: Unpack[MinerOptions]) -> None:
        """The options that load nothing, such as `scorer`, are defaults that a call may replace."""
        super().__init__(options)
        self.lexicon  # noqa: B018  (loaded now, so that the first call is as quick as the rest)

    discover = discover
    keywords = keywords
    hot = hot
    audit = audit
    explain = explain
    evaluate = evaluate
    train = train
