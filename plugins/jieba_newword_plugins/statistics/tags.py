"""Each candidate's part of speech, in jieba's own set."""

import re
from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl, to_words, word_classes

NOUN, PERSON = "n", "nr"
NAMES = (PERSON, "ns", "nt")
DOUBTED_PERSON, SURE_PERSON = 0.3, 0.7
"""The tagger overrules the dictionary below the first of these probabilities, and above the second."""
DRUG = re.compile(f".{{2,}}(?:{word_classes.DRUG_STEMS})")
REQUIRES = (
    "characters",
    "length",
    "latin_units",
    "known",
    "dictionary_frequency",
    "read_share_person",
    "read_as_verb",
    "read_as_verbal_noun",
)


def tags(table: Table) -> dict[str, Array]:
    """A script variant takes the known word's tag, and so does a known word, unless a person is in question.

    jieba's dictionary takes many ordinary words for people, such as 明白, and that would spoil a cast list.
    A variant is checked for that only where tags choose the list.
    """
    settings = table.run.settings
    dictionary = table.run.lexicon.simplified
    listed = np.array(dictionary.tag_names, object)[dictionary.tags[dictionary.entries(table["characters"])]]
    has_tag = (table["dictionary_frequency"] > 0) & (listed != "x")
    found = np.where(has_tag, listed, NOUN)
    has_han = table["latin_units"] < table["length"]
    if (new := has_han & ~has_tag).any():
        found[new] = _read_tags(table if new.all() else table.take(new))
    if (known := has_han & has_tag & (table["known"] | bool(settings.tag or settings.no_tag))).any():
        found[known] = _checked_for_people(table.take(known), found[known])
    return {"tag": found}


def _checked_for_people(table: Table, listed: Array) -> Array:
    as_person = np.array([tag.startswith(PERSON) for tag in listed])
    is_person = table["read_share_person"] >= np.where(as_person, DOUBTED_PERSON, SURE_PERSON)
    return np.where(as_person == is_person, listed, np.where(is_person, PERSON, NOUN))


def _read_tags(table: Table) -> Array:
    model = table.model.tagging
    assert model
    names = list(model.heads)
    read: Array = np.array(names, object)[model.each_log_odds(model.matrix(table), names).argmax(axis=0)]
    verbal_noun = table["read_as_verbal_noun"]
    read[((read == "v") & (verbal_noun > table["read_as_verb"])) | ((read == NOUN) & (verbal_noun > 0.5))] = "vn"
    named = np.flatnonzero(np.isin(read, NAMES))
    drugs = np.array([bool(DRUG.fullmatch(word)) for word in to_words(table["characters"][named])], bool)
    read[named[drugs]] = NOUN
    return read


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "nr, ns or nt for a person, place or organisation; else v, vn, a or n. It is as slow as `readings`"
    yield Statistic("tags", summary, tags, REQUIRES, provides=("tag",))
