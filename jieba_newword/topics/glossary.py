"""The words to cut a text with, besides jieba's."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..lexicon.folding import fold_words
from ..pipeline.flow import mine
from ..pipeline.run import Run
from ..pipeline.selection import Choice
from ..pipeline.table import Table
from .cutter import Cutter, make_cutter
from .listed import Listed

NOUN = "n"


@dataclass(frozen=True)
class Find:
    """A word that discovery gives."""

    count: int
    tag: str = NOUN
    confirmed: bool = True
    """False if it only has a cue in its favour, such as title marks. It is then ranked, but enters no dictionary."""


@dataclass(frozen=True)
class Glossary:
    """All the words are folded, so that they match in either script and any letter case."""

    cutter: Cutter
    finds: Mapping[str, Find]
    own: frozenset[str]
    """The words that the user has already."""
    blocked: frozenset[str]
    """They are cut whole too, so that their pieces do not take their place."""


def mine_finds(run: Run) -> dict[str, Find]:
    return finds_of(mine(run, Choice.of_finds(run)).listed)


def finds_of(table: Table) -> dict[str, Find]:
    """From the rows of a discovery. They have tags unless the tagger is off. A row that a refiner `lifted` is a cue."""
    tags = table.columns.get("tag", [NOUN] * len(table))
    lifted = table.columns.get("lifted", [False] * len(table))
    confirmed = [
        not cue or word in table.run.accepted.values() for word, cue in zip(table["word"], lifted, strict=True)
    ]
    return dict(zip(table["word"], map(Find, table["count"].tolist(), tags, confirmed), strict=True))


def make_glossary(run: Run, finds: Mapping[str, Find], for_any_text: bool = False) -> Glossary:
    """The finds, with the user's lists: for cutting this run's text, or `for_any_text`."""
    listed = Listed.of(run)
    counts = listed.frequencies(run, absent_too=for_any_text) | {word: find.count for word, find in finds.items()}
    folded = zip(fold_words(run.lexicon, list(finds)), finds.values(), strict=True)
    return Glossary(
        make_cutter(run.lexicon, counts),
        dict(sorted(folded, key=lambda pair: pair[1].confirmed)),  # of two spellings, a confirmed one stands
        listed.own,
        listed.blocked,
    )
