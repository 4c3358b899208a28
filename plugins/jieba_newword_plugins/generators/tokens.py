"""Merged jieba tokens: Latin words, the HMM's own guesses, and pairs of neighbouring tokens.

Counts and neighbours are those of tokens. Each further round cuts again with the finds, so that longer terms grow.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from jieba_newword import (
    ENGINE_COLUMNS,
    FIRST_SPELLED,
    Array,
    Block,
    Candidates,
    Columns,
    Corpus,
    Generator,
    Option,
    Run,
    Table,
    calibrate,
    count_ngrams,
    encode_corpus,
    hookimpl,
    screen,
)

from .ngram import SIGNED_NAME

NEIGHBOURS = ("count", "left_entropy", "right_entropy", "left_av", "right_av")
DESCRIBED = ("word", "kind", *NEIGHBOURS, "cohesion")
PART_COLUMNS = ("units", "prefix_counts", "suffix_counts")
BLOCK_ROWS = 1 << 15
THRESHOLDS = {  # the least count beyond --min-count, aggregation coefficient and entropy on each side
    "latin": (1, 0.0, 1.0),
    "unigram": (1, 5.0, 0.6),
    "bigram": (1, 15.0, 0.6),
}
MEASURES = ("count", "aggregation", "entropy")
SHORTEST_NUMBER = 3


def generate(run: Run, **limits: float) -> Candidates:
    dictionary = run.lexicon.stock
    grown: dict[str, int] = {}
    seen: set[str] = set()
    blocks: list[Block] = []
    dropped = Counter[str]()
    for rounds_left in reversed(range(run.settings.rounds)):
        table = _merged_tokens(run, encode_corpus(run.lines, run.lexicon, run.workspace, dictionary), seen)
        sticks = _passes(table, "count", "count", limits) & _passes(table, "aggregation", "aggregation", limits)
        passed = table.take(sticks & _passes(table, "freedom", "entropy", limits))
        dropped["thresholds of the tokens generator"] += len(table) - len(passed)
        seen.update(passed["word"])
        measured = _measured(passed)
        blocks += measured
        if rounds_left:
            grown |= _pieces(table.take(sticks))
            for finds in run.workspace.map("merging tokens", partial(_finds, run), measured):
                grown |= finds
            dictionary = calibrate(grown, run.corpus, run.lexicon).dictionary
    return Candidates(blocks, dropped)


def _merged_tokens(run: Run, tokens: Corpus, seen: set[str]) -> Table:
    """The frequent tokens and pairs that no earlier round gave, each in its commonest cut."""
    blocks, _ = count_ngrams(tokens, run.min_count, max_length=2, min_length=1)
    parts = list(run.workspace.map("merging tokens", partial(_describe, run, tokens), blocks))
    table = Table(run, {name: np.concatenate([part[name] for part in parts] or [np.empty(0)]) for name in DESCRIBED})
    order = np.argsort(-table["count"], kind="stable")
    commonest = dict(zip(table["word"][order[::-1]], order[::-1].tolist(), strict=True))
    table = table.take(np.sort(np.array([row for word, row in commonest.items() if word not in seen], np.int64)))

    cohesion = table["cohesion"].copy()
    alone = table["kind"] != "bigram"
    if alone.any():  # one token has only its characters for parts
        cohesion[alone] = Table(run, {name: table[name][alone] for name in ("word", "count")})["cohesion"]
    return Table(run, table.columns | {"cohesion": cohesion, "aggregation": np.exp(cohesion)})


def _describe(run: Run, tokens: Corpus, block: Block) -> Columns:
    counted = block()
    pairs = counted["units"]
    table = Table(run, {"word": tokens.vocabulary.words(pairs)} | {name: counted[name] for name in NEIGHBOURS})
    alone = pairs[:, 1] == 0
    latin = alone & (table["units"][:, 0] >= FIRST_SPELLED) & (table["length"] == 1)
    latin[latin] = list(map(_is_latin_word, table["word"][latin]))
    kinds = {
        "latin": latin,
        "unigram": alone & (table["units"] < FIRST_SPELLED).all(axis=1) & (table["length"] <= min(3, run.max_len)),
        "bigram": ~alone & (table["length"] <= run.max_len),
    }
    table.columns["kind"] = np.array(["", *kinds], object)[np.select(list(kinds.values()), [1, 2, 3])]
    chance = np.maximum(tokens.unit_counts[pairs], 1).astype(float).prod(axis=1)
    table.columns["cohesion"] = np.log(table["count"] * (tokens.size / chance))
    wanted = np.any(list(kinds.values()), axis=0)
    return {name: table[name][wanted] for name in DESCRIBED}


def _is_latin_word(run: str) -> bool:
    """Not 0.5, num_steps or nn.Sequential."""
    if not run.isalnum():
        return bool(SIGNED_NAME.fullmatch(run))
    return len(run) >= (SHORTEST_NUMBER if run.isdecimal() else 2)


def _measured(table: Table) -> list[Block]:
    """The rows in blocks, with the columns that cost a pass over the text. All the blocks share one."""
    if not len(table):
        return []
    columns = {name: table[name] for name in (*DESCRIBED, "aggregation", *ENGINE_COLUMNS, *PART_COLUMNS)}
    blocks = [
        {name: column[start : start + BLOCK_ROWS] for name, column in columns.items()}
        for start in range(0, len(table), BLOCK_ROWS)
    ]
    return [table.run.workspace.scratch.store(block).load for block in blocks]


def _passes(table: Table, column: str, measure: str, limits: Mapping[str, float]) -> Array:
    least = np.select(
        [table["kind"] == kind for kind in THRESHOLDS], [limits[f"{kind}_{measure}"] for kind in THRESHOLDS]
    )
    return table[column] >= least


def _pieces(sticking: Table) -> dict[str, int]:
    """The pairs that are only ever part of something longer. The next round takes each for one token."""
    return _counts(sticking.take((sticking["av"] == 1) & (sticking["kind"] == "bigram")))


def _finds(run: Run, block: Block) -> dict[str, int]:
    """The next round takes each for one token too."""
    table = screen(Table(run, block()))
    return _counts(table.take(table.scored_by() >= run.default_threshold))


def _counts(table: Table) -> dict[str, int]:
    return dict(zip(table["word"], table["count"].tolist(), strict=True))


@hookimpl
def newword_generators() -> Iterator[Generator]:
    options = tuple(
        Option(f"{kind}_{measure}", least, f"the least {measure} of the kind {kind}")
        for kind, limits in THRESHOLDS.items()
        for measure, least in zip(MEASURES, limits, strict=True)
    )
    summary = "Latin words, unknown tokens of two or three characters, and pairs of jieba tokens"
    yield Generator("tokens", summary, generate, options=options, provides=("kind", "aggregation"))
