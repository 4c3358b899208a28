"""Fitting the model's three parts: the first stage, the refining stage and the tags."""

from dataclasses import replace

import numpy as np
from boosting import boost, joined
from layers import fit_layer
from sources import REJECTED

from examples import FIRST_FEATURES, REFINING_FEATURES, TAGGING_FEATURES, Examples
from jieba_newword import Array
from jieba_newword.learning.model import HEADS, Head, Layer, Model, probability
from jieba_newword.learning.model_file import TAGS
from jieba_newword.learning.regression import fit_logistic

Kinds = dict[str, list[Examples]]
"""The sources' examples, by their kind."""
LEAST_CHANCE = 0.01
"""The refining stage learns from candidates that the first finds this probable, since it will see no others."""
MARKED_WEIGHT, UNMARKED_WEIGHT = 0.8, 0.1
"""Only some kinds of name were marked, so an unmarked string is only a little more likely to be wrong."""
PAIR_WEIGHT, TRIPLE_WEIGHT, PHRASE_WEIGHT = 0.35, 0.22, 0.05
"""What the word head learns from other labels than a segmenter's: pairs, terms of three characters, and non-terms."""
FREQUENCY_POWER, TYPICAL_COUNT, HIGH_COUNT = 0.25, 5, 200
"""To miss a frequent word costs more than to miss a rare one."""
COINAGE_WEIGHT, PLANTED_PHRASE_WEIGHT = 0.8, 0.3
STAKES_POWER, LEAST_STAKES, HIGH_STAKES = 0.4, 0.7, 50
"""An entry that changes the cut in many places must be right. One that jieba's HMM finds anyway hardly matters."""
TERM_HANDICAP, TERM_SLOPE = 0.45, 1.25
"""Log-odds. A loose phrase does more harm than a missing term. The slope lets sure terms keep their place."""
LAYER_SHARE = 0.65
UNITS, TERM_WEIGHT_IN_WORD_UNITS, OWN_SHARE = 48, 0.2, 0.6
NOUN_HANDICAP = 1.2
"""Log-odds. Most examples are plain nouns, but a name that is tagged as one does more harm than the reverse."""


def fit_model(kinds: Kinds) -> Model:
    first = _first_stage(kinds)
    return replace(first, refining=_refining_stage(kinds, first), tagging=_tagging_stage(kinds))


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
    """Each head is the mean of trees and of a hidden layer, fitted apart."""
    marked = _judged(kinds["marked"])
    marked = marked.weighed(np.where(marked.labels, MARKED_WEIGHT, UNMARKED_WEIGHT))
    entries = Examples.join([_labelled(kinds), marked])
    entries = entries.take(entries.read & (entries.labels | _has_chance(entries, first)))
    counts = np.minimum(np.exp(entries.columns(("log_count",))[0]), HIGH_COUNT)
    entries = entries.weighed(np.where(entries.labels, (counts / TYPICAL_COUNT) ** FREQUENCY_POWER, 1))
    segmented = _by_size(kinds["segmented"])
    segmented = segmented.take(segmented.read & _has_chance(segmented, first))
    segmented = segmented.weighed((np.minimum(segmented.stakes, HIGH_STAKES) + LEAST_STAKES) ** STAKES_POWER)

    examples = Examples.join([segmented.weighed(1 / segmented.weights.mean()), entries])
    is_entry = np.arange(len(examples.labels)) >= len(segmented.labels)
    is_triple = examples.columns(("length",))[0] == 3
    as_word = np.select([_is_pair(examples), ~examples.labels, is_triple], [PAIR_WEIGHT, PHRASE_WEIGHT, TRIPLE_WEIGHT])
    weights = examples.weights * np.stack([np.where(is_entry, as_word, 1), is_entry])
    labels = np.stack([examples.labels] * len(HEADS))
    features = examples.columns(REFINING_FEATURES)
    layer, of_layer = _layer_for_both(features, labels, weights)
    heads = {}
    for name, head, head_weights in zip(HEADS, of_layer, weights, strict=True):
        rows = head_weights > 0
        seen = features[:, rows]
        if name == "word":
            seen[REFINING_FEATURES.index("wording_odds")] = 0  # it knows terms, which segmenters mostly split
        trees = boost(seen, examples.labels[rows], head_weights[rows], 200, 0.13, least_rows=20)
        heads[name] = joined(trees.adjusted(1 - LAYER_SHARE, 0), head.adjusted(LAYER_SHARE, 0))
    heads["term"] = heads["term"].adjusted(1, -TERM_HANDICAP).adjusted(TERM_SLOPE, 0)
    return Model(REFINING_FEATURES, heads, layer=layer)


def _layer_for_both(features: Array, labels: Array, weights: Array) -> tuple[Layer, list[Head]]:
    """Two networks side by side, of which each favours one head. A head is their mean, which is steadier than one."""
    for_words = weights * np.array([[1], [TERM_WEIGHT_IN_WORD_UNITS]])
    of_word, word_heads = fit_layer(features, labels, for_words, UNITS)
    of_term, term_heads = fit_layer(features, labels, weights, UNITS, seed=1)
    layer = Layer(of_word.bounds, np.vstack([of_word.weights, of_term.weights]), np.r_[of_word.biases, of_term.biases])
    shares = (OWN_SHARE, 1 - OWN_SHARE)
    pairs = zip(word_heads, term_heads, shares, strict=True)
    return layer, [joined(first.adjusted(share, 0), second.adjusted(1 - share, 0)) for first, second, share in pairs]


def _tagging_stage(kinds: Kinds) -> Model:
    examples = Examples.join(kinds["labelled"] + kinds["marked"] + kinds["planted"])
    examples = examples.take(examples.read & np.isin(examples.labels, TAGS))
    labels = np.stack([examples.labels == tag for tag in TAGS])
    layer, heads = fit_layer(examples.columns(TAGGING_FEATURES), labels, np.ones(labels.shape), units=32, epochs=40)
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
    length, latin = examples.columns(("length", "latin_units"))
    pairs: Array = (length <= 2) & (latin == 0)
    return pairs


def _long(examples: Examples) -> Examples:
    return examples.take(~_is_pair(examples))


def _has_chance(examples: Examples, first: Model) -> Array:
    return probability(first.log_odds(examples.columns(FIRST_FEATURES), HEADS)) >= LEAST_CHANCE
