"""`learn`: a corpus's words and their spread, kept for ranking the keywords of other texts."""

from contextlib import closing

from typing_extensions import Self, Unpack

from ..options import Discovery, takes_keywords
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..topics.glossary import mine_finds
from ..topics.learned import Learned


class Learner(Kit):
    """A kit that can keep a corpus's words. Each call reads `learned` once, so threads need no lock."""

    learned: Learned | None = None

    @takes_keywords
    def learn(self, inputs: object, **options: Unpack[Discovery]) -> Self:
        """Discover a corpus's words, and count its documents, for later calls of `keywords`. Returns this miner.

        Those calls then discover nothing themselves, and keep nothing. Learning again replaces what was learned.
        """
        with open_run(self, inputs, self.settings("keywords", options)) as run, closing(run.workspace):
            self.learned = Learned.of(run, mine_finds(run))
        return self
