"""Fitting the model's three parts: the first stage, the refining stage and the tags."""

from dataclasses import replace
from functools import reduce

import numpy as np
from boosting import boost, joined, narrowed
from layers import fit_layer
from sources import REJECTED

from examples import FIRST_FEATURES, REFINING_FEATURES, SLANG_TAGS, TAGGING_FEATURES, Examples
from jieba_newword import Array
from jieba_newword.learning.model import HEADS, Head, HiddenLayer, Model, is_han_pair, probability
from jieba_newword.learning.model_file import TAGS
from jieba_newword.learning.regression import fit_logistic

Kinds = dict[str, list[Examples]]
"""The sources' examples, by their kind."""
Network = tuple[HiddenLayer, list[Head]]
LEAST_CHANCE = 0.01
"""The refining stage learns from candidates that the first finds this probable, since it will see no others."""
MARKED_WEIGHT, UNMARKED_WEIGHT = 0.8, 0.1
"""Only some kinds of name were marked, so an unmarked string is only a little more likely to be wrong."""
PAIR_WEIGHT, TRIPLE_WEIGHT, PHRASE_WEIGHT = 0.35, 0.1, 0.02
"""What the word head learns from other labels than a segmenter's: pairs, terms of three characters, and non-terms."""
FREQUENCY_POWER, TERM_FREQUENCY_POWER, TYPICAL_COUNT, HIGH_COUNT = 0.25, 0.4, 5, 200
"""To miss a frequent word costs more than to miss a rare one."""
FAULT_FREQUENCY_POWER = 0.2
"""For the verdicts. Without it, being frequent would excuse a fault."""
SOUND_TRIPLE_WEIGHT = 1.5
"""For the verdicts too. A coinage of three characters is cut as a word with a stray character is."""
COINAGE_WEIGHT, PLANTED_PHRASE_WEIGHT = 0.8, 0.3
TERM_COINAGE_WEIGHT = 2.0
"""For the refining stage's term head, which must learn that the counts can outweigh a name's odd wording."""
STAKES_POWER, LEAST_STAKES, HIGH_STAKES = 0.4, 0.7, 50
"""An entry that changes the cut in many places must be right. One that jieba's HMM finds anyway hardly matters."""
TERM_HANDICAP, TERM_SLOPE = 1.39, 1.38
"""Log-odds. A loose phrase does more harm than a missing term. The slope lets sure terms keep their place."""
RAMPS = {
    "wording_odds": (-1, 0, 0.15),
    "ever_in_title_marks": (0, 0, 4.5),
    "length": (6, 0, 0.25),
    "top_share": (0.7, -3.0, 0),
}
"""For some features, a value, and what the log-odds of the word head and the term head gain for each unit above it.

The fit trusts the wording too little for unseen text. But wording misleads on coined names, which score far below -1,
on titles, which can be any phrase, and on long strings, of which it sees only the ends. A short string that mostly has
one neighbour is more often the start of a longer word than the fit believes."""
FIRST_HANDICAP = 0.31
"""Log-odds, off the first stage's term head. Most labels were drawn from lists, so they make it too hopeful."""
WORD_LEAD = 0.1
"""Log-odds. The default list takes a word that the term head doubts by this much, and no more."""
WORD_LIFT = 0.14
"""What the word head gains for each unit of the log of the count, from TYPICAL_COUNT on."""
SHARES = {"word": (0.55, 0.22, 0.11, 0.12, 0), "term": (0.035, 0.225, 0.09, 0, 0.65)}
"""Of the network that favours words, the one that favours terms, the trees, the first stage, and the verdicts."""
UNITS, TERM_WEIGHT_IN_WORD_UNITS = 48, 0.2
PLANTED_SLANG_WEIGHT = 0.2
"""For the tags. So many verbs and adjectives are planted that at full weight short nouns would pass for them."""
NOUN_HANDICAP = 1.2
"""Log-odds. Most examples are plain nouns, but a name that is tagged as one does more harm than the reverse."""


def fit_model(kinds: Kinds) -> Model:
    first = _first_stage(kinds)
    heads = {**first.heads, "term": first.heads["term"].adjusted(1, -FIRST_HANDICAP)}
    return replace(first, heads=heads, refining=_refining_stage(kinds, first), tagging=_tagging_stage(kinds))


def _first_stage(kinds: Kinds) -> Model:
    segmented = _by_size(kinds["segmented"])
    word = boost(segmented.columns(FIRST_FEATURES), segmented.labels, segmented.weights, 300, 0.12, least_rows=40)
    marked = _judged(kinds["marked"])
    labelled = Examples.join([_labelled(kinds), marked.take(marked.labels).weighed(MARKED_WEIGHT / 2)])
    term = _term_head(_long(_by_size(kinds["listed"])), _long(labelled))
    return Model(FIRST_FEATURES, {"word": word, "term": term})


def _term_head(listed: Examples, labelled: Examples) -> Head:
    """The lists miss most terms, so their head runs low. The labelled sample rescales it, then corrects it."""
    rough = boost(listed.columns(FIRST_FEATURES), listed.labels, listed.weights, 80, 0.2, 40, random_splits=False)
    features = labelled.columns(FIRST_FEATURES)
    odds = rough.log_odds(features)
    intercept, (slope,) = fit_logistic(odds[None], labelled.labels, ridge=1.0)
    correction = boost(features, labelled.labels, labelled.weights, 220, 0.14, 20, start=intercept + slope * odds)
    return joined(rough.adjusted(slope, intercept), correction)


def _refining_stage(kinds: Kinds, first: Model) -> Model:
    """Each head is a weighted mean of trees and of networks, fitted apart."""
    examples, weights, for_words = _refining_examples(kinds, first)
    labels = np.stack([examples.labels] * len(HEADS))
    features = examples.columns(REFINING_FEATURES)
    unworded = features * ~_only("wording_odds")[:, None]  # it knows terms, which segmenters mostly split
    layer, networks = _side_by_side(
        fit_layer(unworded, labels, for_words, UNITS), fit_layer(features, labels, weights, UNITS, seed=1)
    )
    of_verdicts = _verdict_trees(kinds)
    heads = {}
    for name, seen, of_networks, head_weights in zip(HEADS, (unworded, features), networks, weights, strict=True):
        rows = head_weights > 0
        trees = boost(seen[:, rows], examples.labels[rows], head_weights[rows], 200, 0.13, least_rows=20)
        of_first = narrowed(first.heads[name], FIRST_FEATURES, REFINING_FEATURES)
        heads[name] = _mean([*of_networks, trees, of_first, of_verdicts], SHARES[name])
    return _with_ramps(Model(REFINING_FEATURES, _biased(heads), layer=layer, lead=WORD_LEAD))


def _verdict_trees(kinds: Kinds) -> Head:
    """Whether a likely candidate is sound where it stands."""
    examples = Examples.join(kinds["checked"])
    examples = examples.take(examples.read)
    powers = np.where(examples.labels, TERM_FREQUENCY_POWER, FAULT_FREQUENCY_POWER)
    by_length = np.where(examples.labels & _is_triple(examples), SOUND_TRIPLE_WEIGHT, 1)
    weights = examples.weights * by_length * _relative_counts(examples) ** powers
    features = examples.columns(REFINING_FEATURES)
    return boost(features, examples.labels, weights, 400, 0.06, least_rows=40, random_splits=False)


def _refining_examples(kinds: Kinds, first: Model) -> tuple[Examples, Array, Array]:
    """The examples; their weights, a row a head; and the same for the network that favours words."""
    segmented = _by_size(kinds["segmented"])
    segmented = segmented.take(segmented.read & _has_chance(segmented, first))
    segmented = segmented.weighed((np.minimum(segmented.stakes, HIGH_STAKES) + LEAST_STAKES) ** STAKES_POWER)
    of_segmented = np.outer([1, 0], segmented.weights / segmented.weights.mean())

    entries, is_coinage = _entries(kinds, first)
    usual = _entry_weights(entries, is_coinage, COINAGE_WEIGHT, FREQUENCY_POWER)
    as_term = _entry_weights(entries, is_coinage, TERM_COINAGE_WEIGHT, TERM_FREQUENCY_POWER)
    cases = [_is_pair(entries), ~entries.labels, _is_triple(entries)]
    as_word = usual * np.select(cases, [PAIR_WEIGHT, PHRASE_WEIGHT, TRIPLE_WEIGHT])

    weights = np.hstack([of_segmented, [as_word, as_term]])
    for_words = np.hstack([of_segmented, [as_word, usual * TERM_WEIGHT_IN_WORD_UNITS]])
    return Examples.join([segmented, entries]), weights, for_words


def _entries(kinds: Kinds, first: Model) -> tuple[Examples, Array]:
    """The examples whose label says whether a dictionary should list them, and which of them are planted words."""
    labelled, planted, marked = (_judged(kinds[kind]) for kind in ("labelled", "planted", "marked"))
    planted = planted.weighed(np.where(planted.labels, 1, PLANTED_PHRASE_WEIGHT))
    marked = marked.weighed(np.where(marked.labels, MARKED_WEIGHT, UNMARKED_WEIGHT))
    entries = Examples.join([labelled, planted, marked])
    is_coinage = np.concatenate([np.zeros_like(labelled.labels), planted.labels, np.zeros_like(marked.labels)])
    wanted = entries.read & (entries.labels | _has_chance(entries, first))
    return entries.take(wanted), is_coinage[wanted]


def _entry_weights(entries: Examples, is_coinage: Array, coinage_weight: float, frequency_power: float) -> Array:
    by_count = np.where(entries.labels, _relative_counts(entries) ** frequency_power, 1)
    weights: Array = entries.weights * np.where(is_coinage, coinage_weight, 1) * by_count
    return weights


def _relative_counts(examples: Examples) -> Array:
    counts: Array = np.minimum(np.exp(examples.columns(("log_count",))[0]), HIGH_COUNT)
    return counts / TYPICAL_COUNT


def _mean(parts: list[Head], shares: tuple[float, ...]) -> Head:
    return reduce(joined, [part.adjusted(share, 0) for part, share in zip(parts, shares, strict=True) if share])


def _biased(heads: dict[str, Head]) -> dict[str, Head]:
    """The fitted heads, with frequent words lifted and terms handicapped."""
    word = heads["word"].adjusted(1, -WORD_LIFT * np.log(TYPICAL_COUNT), WORD_LIFT * _only("log_count"))
    term = heads["term"].adjusted(1, -TERM_HANDICAP).adjusted(TERM_SLOPE, 0)
    return {"word": word, "term": term}


def _with_ramps(stage: Model) -> Model:
    """The stage with one more hidden unit for each of RAMPS."""
    assert stage.layer
    starts, *gains = np.array([*RAMPS.values()], np.float32).T
    weights = np.vstack([stage.layer.weights, *map(_only, RAMPS)])
    layer = HiddenLayer(stage.layer.bounds, weights, np.append(stage.layer.biases, -starts))
    added = dict(zip(HEADS, gains, strict=True))
    heads = {
        name: replace(head, unit_weights=np.append(head.unit_weights, added[name]))
        for name, head in stage.heads.items()
    }
    return replace(stage, heads=heads, layer=layer)


def _side_by_side(for_words: Network, for_terms: Network) -> tuple[HiddenLayer, list[tuple[Head, Head]]]:
    """One layer from two networks, of which each favours one head; and for each head, what the two of them say."""
    of_word, word_heads = for_words
    of_term, term_heads = for_terms
    weights = np.vstack([of_word.weights, of_term.weights])
    layer = HiddenLayer(of_term.bounds, weights, np.r_[of_word.biases, of_term.biases])
    return layer, list(zip(word_heads, term_heads, strict=True))


def _only(feature: str) -> Array:
    """A mask of the refining features."""
    mask: Array = np.array(REFINING_FEATURES) == feature
    return mask


def _tagging_stage(kinds: Kinds) -> Model:
    planted = Examples.join(kinds["planted"])
    planted = planted.weighed(np.where(np.isin(planted.labels, SLANG_TAGS), PLANTED_SLANG_WEIGHT, 1))
    examples = Examples.join([*kinds["labelled"], *kinds["marked"], planted])
    examples = examples.take(examples.read & np.isin(examples.labels, TAGS))
    labels = np.stack([examples.labels == tag for tag in TAGS])
    weights = np.broadcast_to(examples.weights, labels.shape)
    layer, heads = fit_layer(examples.columns(TAGGING_FEATURES), labels, weights, units=32, epochs=40)
    heads[TAGS.index("n")] = heads[TAGS.index("n")].adjusted(1, -NOUN_HANDICAP)
    return Model(TAGGING_FEATURES, dict(zip(TAGS, heads, strict=True)), layer=layer)


def _by_size(parts: list[Examples]) -> Examples:
    """Large sources count more, but only a little."""
    return Examples.join([part.weighed(len(part.labels) ** -0.5) for part in parts])


def _labelled(kinds: Kinds) -> Examples:
    planted = _judged(kinds["planted"])
    planted = planted.weighed(np.where(planted.labels, COINAGE_WEIGHT, PLANTED_PHRASE_WEIGHT))
    return Examples.join([_judged(kinds["labelled"]), planted])


def _judged(parts: list[Examples]) -> Examples:
    """With truth values in place of tags."""
    examples = Examples.join(parts)
    return replace(examples, labels=examples.labels != REJECTED)


def _is_pair(examples: Examples) -> Array:
    return is_han_pair(*examples.columns(("length", "latin_units")))


def _is_triple(examples: Examples) -> Array:
    triples: Array = examples.columns(("length",))[0] == 3
    return triples


def _long(examples: Examples) -> Examples:
    return examples.take(~_is_pair(examples))


def _has_chance(examples: Examples, first: Model) -> Array:
    return probability(first.log_odds(examples.columns(FIRST_FEATURES), HEADS)) >= LEAST_CHANCE
