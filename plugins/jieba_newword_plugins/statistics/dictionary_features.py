"""The model's view of what jieba's dictionary knows about a candidate, and about its pieces."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, word_classes

CLASSES = {
    "noun": ("n", "nz", "ng", "nt", "j"),
    "name": ("nr", "nrfg", "nrt", "ns"),
    "verb": ("v", "vg", "vi", "vq", "vd"),
    "verbal_noun": ("vn", "an", "l"),
    "adjective": ("a", "ad", "ag", "b", "z"),
    "number": ("m", "mq", "mg", "q"),
    "function": word_classes.FUNCTION_TAGS,
}
WHOLE_CLASSES = ("noun", "verb", "number", "function")
COLUMNS = (
    *(f"{end}_{name}" for end in ("first", "last") for name in ("size", "weight", "affix", "leaning", *CLASSES)),
    *(f"whole_{name}" for name in WHOLE_CLASSES),
    "log_dictionary_frequency", "dictionary_cohesion", "single_pieces", "commonest_piece", "rarest_piece",
    "commonest_single", "function_pieces", "noun_share", "verb_pieces",
)  # fmt: skip
CLOSING_COLUMNS = ("closes", "closes_place", "closes_organisation", "closes_noun")


def dictionary_features(table: Table) -> dict[str, Array]:
    dictionary, habits = table.run.lexicon.simplified, table.run.lexicon.habits
    sizes, entries, weights = table["piece_sizes"], table["piece_entries"], table["piece_weights"]
    members = _members(dictionary.tag_names)
    rows = np.arange(len(table))
    columns = {}
    for end, piece, affix, other in (
        ("first", 0, "prefix", "suffix"),
        ("last", table["pieces"] - 1, "suffix", "prefix"),
    ):
        entry = entries[rows, piece]
        tag = dictionary.tags.take(entry).astype(np.intp)
        as_affix = np.log(habits[affix].take(entry) + 1.0)
        columns[f"{end}_size"], columns[f"{end}_weight"] = sizes[rows, piece], weights[rows, piece]
        columns[f"{end}_affix"] = as_affix - 0.5 * np.log1p(dictionary.frequencies.take(entry))
        columns[f"{end}_leaning"] = as_affix - np.log(habits[other].take(entry) + 1.0)
        columns |= {f"{end}_{name}": members[name].take(tag) for name in CLASSES}

    tags = dictionary.tags.take(entries.T).astype(np.intp)  # a row for each piece, which is quicker to sum over
    sizes, weights = sizes.T.copy(), weights.T.copy()
    whole_tags = dictionary.tags[dictionary.entries(table["characters"])] * (table["dictionary_frequency"] > 0)
    columns |= {f"whole_{name}": members[name].take(whole_tags) for name in WHOLE_CLASSES}
    frequency = np.log1p(table["dictionary_frequency"])
    nominal = members["noun"] | members["name"] | members["verbal_noun"]
    return columns | {
        "log_dictionary_frequency": frequency,
        "dictionary_cohesion": np.where(frequency > 0, frequency + dictionary.rarest - weights.sum(axis=0), 0),
        "single_pieces": (sizes == 1).sum(axis=0),
        "commonest_piece": np.where(sizes > 0, weights, -np.inf).max(axis=0, initial=dictionary.rarest),
        "rarest_piece": weights.min(axis=0),
        "commonest_single": np.where(sizes == 1, weights, -np.inf).max(axis=0, initial=-20),
        "function_pieces": members["function"].take(tags).sum(axis=0),
        "verb_pieces": members["verb"].take(tags).sum(axis=0),
        "noun_share": (nominal.take(tags) * sizes).sum(axis=0) / table["length"],
    }


@cache
def _members(tag_names: tuple[str, ...]) -> dict[str, Array]:
    return {name: np.isin(tag_names, tags) for name, tags in CLASSES.items()}


def closing_features(table: Table) -> dict[str, Array]:
    """Of the dictionary's longer words that close with the candidate's last piece: how many, and of what kinds."""
    habits = table.run.lexicon.habits
    entries = table["piece_entries"][np.arange(len(table)), table["pieces"] - 1]
    words = habits["closes"][entries].astype(float)
    return {"closes": np.log1p(words)} | {role: habits[role][entries] / (words + 1) for role in CLOSING_COLUMNS[1:]}


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the model's features from the dictionary's words"
    requires = (
        "characters",
        "length",
        "pieces",
        "piece_sizes",
        "piece_entries",
        "piece_weights",
        "dictionary_frequency",
    )
    yield Statistic("dictionary_features", summary, dictionary_features, requires, provides=COLUMNS, shown=False)
    summary = "the kinds of word that close as it does, in the dictionary"
    pieces = ("piece_entries", "pieces")
    yield Statistic("closing_features", summary, closing_features, pieces, provides=CLOSING_COLUMNS, shown=False)
