"""The model's two heads: the probability that a candidate is a word, and that it is a term of several words."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Run, Statistic, Table, hookimpl

HEADS = ("word_probability", "term_probability")
COLUMNS = (*HEADS, "unit")
SIZES, LEAST_TO_READ = (900_000, 4_200_000), (0.024, 0.34)
"""The least probability that is worth reading, in corpora of up to the first size and from the second on."""
FREQUENCY_POWER = 0.25
MANY_DOCUMENTS = 1_000_000
"""In units. Beyond it a rare find bears on few documents' keywords, so only frequent ones are read for those."""
FREQUENT, LIKELY = 8, 0.3
"""Times the minimum count, and the least probability."""


def probabilities(table: Table) -> dict[str, Array]:
    unit = table.run.settings.unit
    return head_columns(*table.model.probabilities(table, unit), unit)


def head_columns(word: Array, term: Array, wanted: str) -> dict[str, Array]:
    """What a segmenter would probably keep whole is a word, however good a term it also is."""
    is_word = word >= np.minimum(term, 0.5) if wanted == "all" else np.full(len(word), wanted == "word")
    unit = np.array(["term", "word"], object)[is_word.astype(int)]
    return dict(zip(COLUMNS, (word, term.round(12), unit), strict=True))


def reads_sparingly(run: Run) -> bool:
    return run.settings.per_document and run.corpus.size > MANY_DOCUMENTS


def lift(table: Table) -> Array:
    """A factor for each row's chance, so that frequent strings are read sooner."""
    factors: Array = np.maximum(table["count"] / table.run.min_count, 1) ** FREQUENCY_POWER
    return factors


def worth_reading(table: Table) -> dict[str, Array]:
    """Reading is slow. It is for strings that have a chance, or are frequent, and that the dictionary cannot judge."""
    run = table.run
    least = np.interp(run.corpus.size, SIZES, LEAST_TO_READ)
    probability = np.maximum(*(table[head] for head in HEADS))
    has_chance = probability * lift(table) >= least
    if reads_sparingly(run):
        has_chance &= (table["count"] >= FREQUENT * run.min_count) & (probability >= LIKELY)
    readable = (table["dictionary_frequency"] == 0) & (table["latin_units"] < table["length"])
    return {"readable": readable, "worth_reading": has_chance & readable & (table.model.refining is not None)}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("probabilities", "what the model's word head and term head say", probabilities, provides=COLUMNS)
    summary = "whether the refiner `tagger` could judge it again, and whether it does"
    requires = (*HEADS, "count", "length", "latin_units", "dictionary_frequency")
    provides = ("readable", "worth_reading")
    yield Statistic("worth_reading", summary, worth_reading, requires, provides=provides, shown=False)
