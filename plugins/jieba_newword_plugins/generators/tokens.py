"""Merged jieba tokens: Latin words, the HMM's own guesses, and pairs of neighbouring tokens.

Counts and neighbours are those of tokens. Each further round cuts again with the finds, so that longer terms grow.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from jieba_newword import (
    FIRST_SPELLED,
    Array,
    Candidates,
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

NEIGHBOURS = ("count", "left_entropy", "right_entropy", "left_av", "right_av")
THRESHOLDS = {  # the least count beyond --min-count, aggregation coefficient and entropy on each side
    "latin": (1, 0.0, 1.0),
    "unigram": (1, 5.0, 0.6),
    "bigram": (1, 15.0, 0.6),
}
MEASURES = ("count", "aggregation", "entropy")
SHORTEST_NUMBER = 3
Columns = dict[str, Array]


def generate(run: Run, **limits: float) -> Candidates:
    dictionary, grown, kept, seen = run.lexicon.stock, dict[str, int](), list[Columns](), set[str]()
    dropped = Counter[str]()
    for round_number in range(1, run.settings.rounds + 1):
        tokens = encode_corpus(run.lines, run.lexicon, run.workspace, dictionary)
        blocks, _ = count_ngrams(tokens, run.min_count, max_length=2, min_length=1)
        for columns in run.workspace.map("merging tokens", partial(_describe, run, tokens), blocks):
            table = Table(run, columns)
            table = table.take(np.array([word not in seen for word in table["word"]], bool))
            sticks = _passes(table, "count", "count", limits) & _passes(table, "aggregation", "aggregation", limits)
            passed = table.take(sticks & _passes(table, "freedom", "entropy", limits))
            dropped["thresholds of the tokens generator"] += len(table) - len(passed)
            seen.update(passed["word"])
            kept.append({name: passed[name] for name in columns})
            if round_number < run.settings.rounds:
                grown |= _growing(table.take(sticks), passed)
        if round_number < run.settings.rounds:
            dictionary = calibrate(grown, run.corpus, run.lexicon).dictionary
    return Candidates([partial(dict, columns) for columns in kept if len(columns["word"])], dropped)


def _describe(run: Run, tokens: Corpus, block: Callable[[], Mapping[str, Array]]) -> Columns:
    counted = block()
    words, pairs = tokens.vocabulary.words(counted["units"]), counted["units"]
    table = Table(run, {"word": words, "pair": pairs} | {name: counted[name] for name in NEIGHBOURS})
    alone, latin = pairs[:, 1] == 0, table["units"][:, 0] >= FIRST_SPELLED
    letters = np.array([len(word) >= (SHORTEST_NUMBER if word.isdecimal() else 2) for word in words])
    kinds = {
        "latin": alone & latin & (table["length"] == 1) & letters,
        "unigram": alone & (table["units"] < FIRST_SPELLED).all(axis=1) & (table["length"] <= 3),
        "bigram": ~alone & (table["length"] <= run.max_len),
    }
    table.columns["kind"] = np.select(list(kinds.values()), list(kinds), "").astype(object)
    order = np.argsort(-table["count"], kind="stable")
    order = order[table["kind"][order] != ""]
    table = table.take(order[np.sort(np.unique(words[order].astype(str), return_index=True)[1])])  # its commonest cut

    cohesion, bigram = np.empty(len(table)), table["kind"] == "bigram"
    part_counts = tokens.unit_counts[table["pair"][bigram]].astype(float)
    cohesion[bigram] = np.log(table["count"][bigram] * (tokens.size / part_counts.prod(axis=1)))
    cohesion[~bigram] = table.take(~bigram)["cohesion"]  # one token has only its characters for parts
    described = {name: table[name] for name in ("word", "kind", *NEIGHBOURS)}
    return described | {"cohesion": cohesion, "aggregation": np.exp(cohesion)}


def _passes(table: Table, column: str, measure: str, limits: Mapping[str, float]) -> Array:
    least = np.select(
        [table["kind"] == kind for kind in THRESHOLDS], [limits[f"{kind}_{measure}"] for kind in THRESHOLDS]
    )
    return table[column] >= least


def _growing(sticking: Table, passed: Table) -> dict[str, int]:
    """What the next round takes for one token: the finds, and the pairs that are only ever part of something longer."""
    pieces = sticking.take((sticking["av"] == 1) & (sticking["kind"] == "bigram"))
    finds = screen(passed)
    finds = finds.take(finds.scored_by() >= passed.run.default_threshold)
    return {word: count for table in (pieces, finds) for word, count in zip(table["word"], table["count"], strict=True)}


@hookimpl
def newword_generators() -> Iterator[Generator]:
    options = tuple(
        Option(f"{kind}_{measure}", least, f"the least {measure} of the kind {kind}")
        for kind, limits in THRESHOLDS.items()
        for measure, least in zip(MEASURES, limits, strict=True)
    )
    summary = "Latin words, unknown tokens of two or three characters, and pairs of jieba tokens"
    yield Generator("tokens", summary, generate, options=options, provides=("kind", "aggregation"))
