"""`explain`: why a word was listed, or was not, from the stages' own record."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from typing_extensions import Unpack

from ..corpus.cleaning import respelled
from ..corpus.corpus import LONGEST
from ..corpus.evidence import Neighbours, Sentence, commonest_neighbours, example_sentences
from ..corpus.strings import boundaries_in, containments
from ..errors import NewwordError
from ..options import Discovery, Selecting, takes_keywords
from ..pipeline.flow import Mined, mine
from ..pipeline.generation import screen
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..pipeline.result import Result
from ..pipeline.run import Run
from ..pipeline.selection import Choice
from ..pipeline.table import Table
from ..plugin.descriptors import Effect

STATISTICS = (
    "count", "cohesion", "ami", "minmi3", "left_entropy", "right_entropy", "left_av", "right_av", "nav",
    "aligned", "jieba_whole", "known", "variant",
)  # fmt: skip
REFERENCE_ROWS = 200


class ExplainOptions(Selecting, Discovery, total=False):
    """The keywords of `explain`."""


@dataclass(frozen=True)
class Explanation:
    """What a run of `discover` made of one word."""

    word: str
    rank: int | None
    """From 1, or None if the word is not listed."""
    reasons: list[str]
    """Everything that keeps it off the list, or out of the jieba dictionary."""
    cut: list[str]
    """How stock jieba most often cuts it in the `sentences`, with the tokens that reach past its ends; else alone."""
    statistics: dict[str, Any] = field(default_factory=dict)
    neighbours: Neighbours | None = None
    sentences: list[Sentence] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    """The features that moved the score most, if the scorer can tell."""
    remarks: list[str] = field(default_factory=list)
    """What else the scorer and the refiners say."""
    related: list[str] = field(default_factory=list)
    """Listed words that hold this one, or that it holds."""
    known_within: list[str] = field(default_factory=list)
    known_across: list[str] = field(default_factory=list)
    """The known words that lie inside it, and those that straddle one of its ends in the `sentences`."""


@takes_keywords
def explain(kit: Kit, word: str, inputs: object, **options: Unpack[ExplainOptions]) -> Explanation:
    """Say why `discover`, given these inputs and options, lists a word or does not."""
    if not isinstance(word, str):
        raise NewwordError(f"explain takes the word first, as a str, and then the inputs: not {word!r:.40}")
    word = word.strip()
    if not 0 < len(word) <= LONGEST:
        raise NewwordError(f"give a word of 1 to {LONGEST} characters to explain, and then the files")
    with open_run(kit, inputs, kit.settings("explain", options)) as run, closing(run.workspace):
        spelled = run.corpus.vocabulary.respell(respelled([word], run.plan.cleaners))
        return _explain(run, spelled[0])


def _explain(run: Run, word: str) -> Explanation:
    cut = run.lexicon.stock.tokens(word)
    if marks := boundaries_in(word):
        return Explanation(word, None, [f"{marks[0]!r} is a boundary, which no candidate crosses"], cut)
    if not run.corpus.count([word])[0]:
        return Explanation(word, None, ["it does not occur in the text, as spelled here"], cut)
    mined = mine(run, Choice.of_options(run), watched=[word])
    result = Result("discover", mined.listed.shown(), run)
    row = mined.shortlist.take(mined.shortlist["word"] == word)
    said = _plugins_say(row, mined)
    sentences = example_sentences(run.corpus, [word], most=5)[0]
    return Explanation(
        word=word,
        rank=result.words.index(word) + 1 if word in result else None,
        reasons=_withheld(word, result) if word in result else list(mined.ledger.reasons[word].values()),
        cut=_cut_in_text(run, word, sentences) or cut,
        statistics=_statistics(row),
        neighbours=commonest_neighbours(run.corpus, [word], most=8, exact=True)[0],
        sentences=sentences,
        effects=[effect for effect in said if isinstance(effect, Effect)],
        remarks=[remark for remark in said if isinstance(remark, str)],
        related=_related(word, result.words),
        known_within=[known for _, known in run.lexicon.words_in(word) if known != word],
        known_across=_known_across(run, word, sentences),
    )


def _cut_in_text(run: Run, word: str, sentences: list[Sentence]) -> list[str]:
    cuts = Counter[tuple[str, ...]]()
    for before, after in sentences:
        tokens = run.lexicon.stock.tokens(before + word + after)
        stops = accumulate(map(len, tokens))
        placed = [(token, stop - len(token), stop) for token, stop in zip(tokens, stops, strict=True)]
        cuts[tuple(token for token, start, stop in placed if len(before) < stop and start < len(before + word))] += 1
    return list(max(cuts, key=cuts.__getitem__, default=()))


def _withheld(word: str, result: Result) -> list[str]:
    reason = result.entries.withheld.get(word)
    return [f"it stays out of the jieba dictionary: {reason}"] if reason else []


def _statistics(row: Table) -> dict[str, Any]:
    run = row.run
    refined = [name for name in row.shown() if name in run.plan.refined]
    names = ("score", *run.plan.scorer.shows, *refined, *run.settings.columns, *STATISTICS, *run.background_columns)
    values = {name: row[name].tolist()[0] for name in names}
    return {name: value for name, value in values.items() if value != ""}  # an unread string has no tag


def _plugins_say(row: Table, mined: Mined) -> list[Effect | str]:
    plan = row.run.plan
    explainers = [found for found in (plan.scorer.explain, *(refiner.explain for refiner in plan.refiners)) if found]
    blocks = mined.candidates.blocks
    others = screen(Table(row.run, blocks[len(blocks) // 2](), row.model)) if blocks and explainers else row
    others = others.take(slice(0, None, len(others) // REFERENCE_ROWS + 1)) if len(others) else row
    return [item for explainer in explainers for item in explainer(row, others)]


def _related(word: str, listed: list[str]) -> list[str]:
    words = list(dict.fromkeys([word, *listed]))
    longer, shorter, _ = containments(words)
    return [words[row] for row in sorted({*longer[shorter == 0], *shorter[longer == 0]})]


def _known_across(run: Run, word: str, sentences: list[Sentence]) -> list[str]:
    across = Counter[str]()
    for before, after in sentences:
        ends = len(before), len(before) + len(word)
        found = run.lexicon.words_in(before + word + after)
        across.update(known for start, known in found if any(start < end < start + len(known) for end in ends))
    return [known for known, _ in across.most_common()]
