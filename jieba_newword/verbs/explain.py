"""`explain`: why a word was listed, or was not."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from ..arrays import Array, code_points
from ..corpus.corpus import LONGEST
from ..corpus.evidence import Neighbours, Sentence, commonest_neighbours, example_sentences
from ..corpus.strings import in_clause
from ..errors import NewwordError, naming_keywords
from ..pipeline.ranking import generate, rank, score, screen, threshold
from ..pipeline.result import Result
from ..pipeline.run import Run, open_run
from ..pipeline.settings import make_settings
from ..pipeline.table import Candidates, Table

STATISTICS = (
    "count", "cohesion", "ami", "minmi3", "left_entropy", "right_entropy", "left_av", "right_av", "nav",
    "aligned", "jieba_whole", "known", "variant",
)  # fmt: skip
REFERENCE_ROWS, MOST_EFFECTS = 200, 8


@dataclass(frozen=True)
class Effect:
    feature: str
    value: float
    typical: float
    """The mean among this corpus's candidates."""
    log_odds: float
    """How far the score would fall, on average, if this feature alone had another candidate's value."""


@dataclass(frozen=True)
class Explanation:
    word: str
    rank: int | None
    """From 1, or None if the word is not listed."""
    reasons: list[str]
    """Everything that keeps it off the list, or out of the jieba dictionary."""
    cut: list[str]
    """How stock jieba cuts the word alone."""
    statistics: dict[str, Any] = field(default_factory=dict)
    neighbours: Neighbours | None = None
    sentences: list[Sentence] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    """With the model as scorer, the features that moved the score most."""
    related: list[str] = field(default_factory=list)
    """Listed words that hold this one, or that it holds."""


@naming_keywords()
def explain(word: str, inputs: object, **options: Any) -> Explanation:
    """The inputs and options are those of the `discover` run that is to be explained."""
    word = word.strip()
    if not 0 < len(word) <= LONGEST:
        raise NewwordError(f"give a word of 1 to {LONGEST} characters to explain, and then the files")
    with open_run(inputs, make_settings(options)) as run:
        explanation = _explain(run, word)
        run.workspace.close()
        return explanation


def _explain(run: Run, word: str) -> Explanation:
    cut = run.lexicon.stock.tokens(word)
    if marks := [mark for mark, inside in zip(word, in_clause(code_points(word)), strict=True) if not inside]:
        return Explanation(word, None, [f"{marks[0]!r} is a boundary, which no candidate crosses"], cut)
    if not run.corpus.count([word])[0]:
        return Explanation(word, None, ["it does not occur in the text, as spelled here"], cut)
    candidates = generate(run)
    result = rank(run, candidates)
    proposed = list(filter(None, run.workspace.map("finding words", partial(_row, run, word), candidates.blocks)))
    table = Table(run, proposed[0]) if proposed else Table.of_words(run, [word])
    score(table)
    place = result.words.index(word) + 1 if word in result.words else None
    if place:
        withheld = result.entries.withheld.get(word)
        reasons = [f"it stays out of the jieba dictionary: {withheld}"] if withheld else []
    else:
        reasons = list(_reasons(table, result)) or [_last_reason(run, bool(proposed))]
    background = ("phrase_probability",) if run.background else ()
    names = ("score", *run.plan.scorer.shows, *STATISTICS, *background)
    return Explanation(
        word,
        place,
        reasons,
        cut,
        {name: table[name].tolist()[0] for name in names},
        commonest_neighbours(run.corpus, [word], most=8, exact=True)[0],
        example_sentences(run.corpus, [word], most=5)[0],
        _effects(table, candidates) if run.plan.scorer.name == "model" else [],
        [other for other in result.words if other != word and (word in other or other in word)],
    )


def _row(run: Run, word: str, block: Callable[[], Mapping[str, Array]]) -> dict[str, Array] | None:
    table = Table(run, block())
    row = table.take(table["word"] == word)
    return row.columns if len(row) else None


def _reasons(table: Table, result: Result) -> Iterator[str]:
    run, word = table.run, table["word"][0]
    if table["count"][0] < run.min_count:
        yield f"its count, {table['count'][0]}, is below the minimum of {run.min_count} (--min-count)"
    if table["length"][0] > run.max_len:
        yield f"its length, {table['length'][0]}, is above the maximum of {run.max_len} (--max-len)"
    late = result.details["dropped_late"].get(word)
    for chosen in run.plan.filters:
        if chosen.name == late or not (chosen.late or chosen.function(table)[0]):
            yield f"the filter {chosen.name}, which {chosen.summary} (--no-filter {chosen.name})"
    for column, least in run.model.screen.items() if run.plan.scorer.name == "model" else ():
        if table[column][0] < least:
            yield f"its {column}, {table[column][0]:.3g}, is below the {least:g} of the model's screen, so it scores 0"
    if run.lists.updated and word in run.lists.updated.words:
        yield f"it is in {run.lists.updated.path} already (--update)"
    if not table["score"][0] >= threshold(run):
        yield f"its score, {table['score'][0]:.3g}, is below the threshold of {threshold(run):g} (--threshold)"
    for column, least in run.settings.min.items():
        if not table.at_least(column, least)[0]:
            yield f"its {column}, {table[column][0]:.3g}, is below {least:g} (--min)"


def _last_reason(run: Run, proposed: bool) -> str:
    if proposed:
        return f"it is not among the {run.settings.top} best (--top)"
    generator = run.plan.generator
    return f"the generator {generator.name} does not propose it (--generator): it gives {generator.summary}"


def _effects(table: Table, candidates: Candidates) -> list[Effect]:
    run = table.run
    blocks = candidates.blocks[len(candidates.blocks) // 2 :][:1]
    others = [screen(Table(run, block()), Counter()) for block in blocks]
    if not others or not len(others[0]):
        return []
    model, head = run.model, run.model.heads[table["unit"][0]]
    own = model.matrix(table)
    reference = model.matrix(others[0].take(slice(0, None, len(others[0]) // REFERENCE_ROWS + 1)))
    odds, effects = head.log_odds(own)[0], []
    for feature, name in enumerate(model.features):
        swapped = np.repeat(own, reference.shape[1], axis=1)
        swapped[feature] = reference[feature]
        change = odds - head.log_odds(swapped).mean()
        effects.append(Effect(name, float(own[feature, 0]), float(reference[feature].mean()), float(change)))
    return sorted(effects, key=lambda effect: -abs(effect.log_odds))[:MOST_EFFECTS]
